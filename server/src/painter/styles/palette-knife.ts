import { fromTint, type Rgb, stir, toTint } from '../colour';
import { spreadWithKnife } from '../marks/knife';
import { planLayer } from '../marks/layer';
import { jitter, type Random } from '../random';
import { Sheet } from '../surfaces/sheet';
import { canvasWeave } from '../surfaces/textures';
import type { Commission } from './style';

const HAND = { tolerance: 0.22, bend: 0.1, slant: 0.65 };

const KNIVES = [
  { ...HAND, radius: 50, length: 250, wrongBy: 0, detail: 0, boldness: 1.2 },
  { ...HAND, radius: 25, length: 130, wrongBy: 0.14, detail: 0, boldness: 1.1 },
  { ...HAND, radius: 12, length: 76, wrongBy: 0.22, detail: 0.25, boldness: 0.7 },
  { ...HAND, radius: 5, length: 42, wrongBy: 0.33, detail: 0.6, boldness: 0.3 },
];

/** Broad, straight slabs of thick paint whose ridges catch the light. */
export function paletteKnife(commission: Commission): Sheet {
  const { study, random, progress } = commission;
  const sheet = new Sheet(study.size, [0.3, 0.14, 0.12]);
  sheet.underpaint(study.picture, () => 0.78);
  const relief = canvasWeave(study.size);
  KNIVES.forEach((knife, index) => {
    for (const { middle, path, radius } of planLayer(sheet, knife, commission)) {
      const boldness = knife.boldness * (1 - 0.45 * study.care.at(middle.x, middle.y));
      const load = boldColour(study.picture.at(middle), boldness, random);
      spreadWithKnife(sheet, relief, { path, radius, load }, random);
    }
    progress((index + 1) / KNIVES.length);
  });
  sheet.light(relief, 0.26, 0.1);
  return sheet;
}

/** Paint straight from the tube: more contrast and more colour than life, and barely mixed. */
function boldColour(colour: Rgb, boldness: number, random: Random): [Rgb, Rgb] {
  const seen = toTint(colour);
  const lightness = 0.1 + seen.lightness * 0.9 + jitter(random, 0.075 * boldness);
  const paint = {
    lightness,
    chroma: seen.chroma * 1.3,
    hue: seen.hue + jitter(random, 16 * boldness),
  };
  return [
    fromTint(stir({ ...paint, lightness: lightness - 0.06 * boldness }, 250, 0.02 * boldness)),
    fromTint(stir({ ...paint, lightness: lightness + 0.065 * boldness }, 70, 0.022 * boldness)),
  ];
}
