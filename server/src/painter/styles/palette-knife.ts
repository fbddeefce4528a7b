import { flatten } from '../analysis/flatten';
import { fromTint, type Rgb, stir, toTint } from '../colour';
import { spreadWithKnife } from '../marks/knife';
import { mismatch, scatter, strokePath } from '../marks/placement';
import { between, jitter, type Random } from '../random';
import { Sheet } from '../surfaces/sheet';
import { canvasWeave } from '../surfaces/textures';
import type { Commission } from './style';

const KNIVES = [
  { radius: 62, length: 330, spacing: 105, wrongBy: 0, detail: 0 },
  { radius: 38, length: 210, spacing: 66, wrongBy: 0.03, detail: 0 },
  { radius: 21, length: 120, spacing: 34, wrongBy: 0.1, detail: 0 },
  { radius: 11, length: 70, spacing: 19, wrongBy: 0.16, detail: 0.25 },
  { radius: 5.5, length: 46, spacing: 11, wrongBy: 0.25, detail: 0.55 },
];

/** Broad, straight slabs of thick paint whose ridges catch the light. */
export function paletteKnife({ study, settings, random, progress }: Commission): Sheet {
  const picture = flatten(study.coarse, 30, 0.25);
  const sheet = new Sheet(study.size, [0.5, 0.36, 0.3]);
  const relief = canvasWeave(study.size);
  KNIVES.forEach((knife, layer) => {
    for (const point of scatter(study.size, knife.spacing * settings.brush_size, random)) {
      const detail = study.detail.at(point.x, point.y);
      if (detail * settings.detail < knife.detail) continue;
      if (mismatch(sheet, picture, point) * settings.detail < knife.wrongBy) continue;
      const path = strokePath(point, picture, study.flow, {
        length: knife.length * settings.brush_size * between(random, 0.7, 1.2),
        tolerance: layer === 0 ? 1 : 0.2,
        bend: 0.08,
        slant: jitter(random, 0.6 - 0.4 * detail),
      });
      const radius = knife.radius * settings.brush_size * between(random, 0.75, 1.2);
      const load = boldColour(picture.at(point), random);
      spreadWithKnife(sheet, relief, { path, radius, load }, random);
    }
    progress((layer + 1) / KNIVES.length);
  });
  sheet.light(relief, 0.24, 0.13);
  return sheet;
}

/** Paint straight from the tube: more contrast and more colour than life, and barely mixed. */
function boldColour(colour: Rgb, random: Random): [Rgb, Rgb] {
  const seen = toTint(colour);
  const lightness = 0.09 + seen.lightness * 0.89 + jitter(random, 0.05);
  const paint = { lightness, chroma: seen.chroma * 1.3, hue: seen.hue + jitter(random, 12) };
  return [
    fromTint(stir({ ...paint, lightness: lightness - 0.04 }, 235, 0.016)),
    fromTint(stir({ ...paint, lightness: lightness + 0.045 }, 65, 0.016)),
  ];
}
