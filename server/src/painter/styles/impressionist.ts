import { fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import { brushOil } from '../marks/bristle-brush';
import { planLayer } from '../marks/layer';
import { jitter, type Random } from '../random';
import { Sheet } from '../surfaces/sheet';
import { canvasWeave } from '../surfaces/textures';
import type { Commission } from './style';

const HAND = { tolerance: 0.15, bend: 0.9, slant: 0.35 };

/** Coarse to fine. The finer the brush, the truer its colour. */
const BRUSHES = [
  { ...HAND, radius: 15, length: 125, wrongBy: 0, detail: 0, broken: 1.25 },
  { ...HAND, radius: 9, length: 84, wrongBy: 0.12, detail: 0.12, broken: 1.15 },
  { ...HAND, radius: 4.6, length: 40, wrongBy: 0.22, detail: 0.45, broken: 0.55 },
];

/** Short, curved strokes of broken colour in thick oil. */
export function impressionist(commission: Commission): Sheet {
  const { study, random, progress } = commission;
  const sheet = new Sheet(study.size, [0.8, 0.58, 0.5]);
  sheet.underpaint(study.picture, () => 0.8);
  const relief = canvasWeave(study.size);
  BRUSHES.forEach((brush, index) => {
    for (const { middle, path, radius } of planLayer(sheet, brush, commission)) {
      const broken = brush.broken * (1 - 0.45 * study.care.at(middle.x, middle.y));
      const load = brokenColour(study.picture.at(middle), broken, random);
      brushOil(sheet, relief, { path, radius, load }, random);
    }
    progress((index + 1) / BRUSHES.length);
  });
  sheet.light(relief, 0.17, 0.05);
  return sheet;
}

/** Two neighbours of a colour, with no black in them, that the eye mixes back into it. */
function brokenColour(colour: Rgb, amount: number, random: Random): [Rgb, Rgb] {
  const seen = sunlit(toTint(colour), 0.09);
  const lightness = 0.19 + seen.lightness * 0.81 + jitter(random, 0.075 * amount);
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
