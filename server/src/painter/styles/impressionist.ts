import { fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import { brushOil } from '../marks/bristle-brush';
import { mismatch, scatter, strokePath } from '../marks/placement';
import { between, jitter, type Random } from '../random';
import { Sheet } from '../surfaces/sheet';
import { canvasWeave } from '../surfaces/textures';
import type { Commission } from './style';

/** Coarse to fine. A brush is used only where the work is still `wrongBy` from the picture. */
const BRUSHES = [
  { radius: 30, length: 190, wrongBy: 0, detail: 0, broken: 0.6 },
  { radius: 14, length: 105, wrongBy: 0, detail: 0, broken: 1 },
  { radius: 8.5, length: 66, wrongBy: 0.085, detail: 0.15, broken: 0.9 },
  { radius: 4.6, length: 36, wrongBy: 0.15, detail: 0.4, broken: 0.5 },
];

/** Short, curved strokes of broken colour in thick oil. */
export function impressionist({ study, settings, random, progress }: Commission): Sheet {
  const sheet = new Sheet(study.size, [0.87, 0.76, 0.62]);
  const relief = canvasWeave(study.size);
  BRUSHES.forEach((brush, layer) => {
    const radius = brush.radius * settings.brush_size;
    const picture = layer < 3 ? study.coarse : study.picture;
    for (const point of scatter(study.size, Math.max(5, radius * (layer < 2 ? 2 : 1.6)), random)) {
      const detail = study.detail.at(point.x, point.y);
      if (detail * settings.detail < brush.detail) continue;
      if (mismatch(sheet, picture, point) * settings.detail < brush.wrongBy) continue;
      const path = strokePath(point, picture, study.flow, {
        length: brush.length * settings.brush_size * between(random, 0.65, 1.2),
        tolerance: 0.13,
        bend: 0.8,
        slant: jitter(random, 0.4 - 0.2 * detail),
      });
      const load = brokenColour(picture.at(point), brush.broken, random);
      brushOil(sheet, relief, { path, radius: radius * between(random, 0.7, 1.15), load }, random);
    }
    progress((layer + 1) / BRUSHES.length);
  });
  sheet.light(relief, 0.15, 0.05);
  return sheet;
}

/** Two neighbours of a colour, with no black in them, that the eye mixes back into it. */
function brokenColour(colour: Rgb, amount: number, random: Random): [Rgb, Rgb] {
  const seen = sunlit(toTint(colour), 0.11);
  const lightness = 0.15 + seen.lightness * 0.86 + jitter(random, 0.055 * amount);
  const paint = stir(
    { lightness, chroma: seen.chroma * 1.18, hue: seen.hue + jitter(random, 20 * amount) },
    random() * 360,
    random() ** 2 * 0.04 * amount,
  );
  return [
    fromTint({ ...paint, lightness: lightness - 0.03 }),
    fromTint({ ...paint, lightness: lightness + 0.035, hue: paint.hue + jitter(random, 24) }),
  ];
}
