import { fromTint, type Rgb, stir, toTint } from '../colour';
import { spreadWithKnife } from '../marks/knife';
import { Planner } from '../marks/planner';
import { jitter, type Random } from '../random';
import { Sheet } from '../surfaces/sheet';
import { canvasWeave } from '../surfaces/textures';
import type { Commission } from './style';

const HAND = { tolerance: 0.27, bend: 0.03, slant: 0.8 };

const KNIVES = [
  { ...HAND, radius: 72, length: 380, wrongBy: 0, detail: 0, boldness: 1.1, tolerance: 0.6 },
  { ...HAND, radius: 38, length: 210, wrongBy: 0.07, detail: 0, boldness: 1.2 },
  {
    ...HAND,
    radius: 17,
    length: 110,
    wrongBy: 0.19,
    detail: 0.2,
    boldness: 0.8,
    slant: 0.4,
    tolerance: 0.2,
  },
  {
    ...HAND,
    radius: 7.5,
    length: 64,
    wrongBy: 0.28,
    detail: 0.5,
    boldness: 0.4,
    slant: 0.15,
    tolerance: 0.2,
  },
  { ...HAND, radius: 3.8, length: 32, wrongBy: 0.62, detail: 0.85, boldness: 0.2, slant: 0.2 },
];

/** Broad, straight slabs of thick paint whose ridges catch the light. */
export function paletteKnife(commission: Commission): Sheet {
  const { study, random, progress } = commission;
  const sheet = new Sheet(study.size, [0.3, 0.14, 0.12]);
  sheet.underpaint(study.picture, () => 0.93);
  const relief = canvasWeave(study.size);
  const planner = new Planner(sheet, commission);
  KNIVES.forEach((knife, index) => {
    for (const { path, radius, colour, freedom } of planner.strokes(knife)) {
      const load = boldColour(colour, knife.boldness * freedom, random);
      spreadWithKnife(sheet, relief, { path, radius, load, thickness: freedom ** 2 }, random);
    }
    progress((index + 1) / KNIVES.length);
  });
  sheet.light(relief, 0.3, 0.1);
  return sheet;
}

/** Paint straight from the tube: more contrast and more colour than life, and barely mixed. */
function boldColour(colour: Rgb, boldness: number, random: Random): [Rgb, Rgb] {
  const seen = toTint(colour);
  const lightness = 0.06 + seen.lightness * 0.94 + jitter(random, 0.075 * boldness);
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
