import type { Flow } from '../analysis/flow';
import type { Study } from '../analysis/study';
import { fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import { type Point, saturate } from '../geometry';
import { brushOil } from '../marks/bristle-brush';
import { Planner } from '../marks/planner';
import { jitter, type Random } from '../random';
import { clouds } from '../surfaces/noise';
import { Sheet } from '../surfaces/sheet';
import { canvasWeave } from '../surfaces/textures';
import type { Commission } from './style';

const HAND = { tolerance: 0.2, bend: 0.9, slant: 0.35 };

/** A first coat, flecks of livelier colour over it, then finer brushes to find the forms. */
const BRUSHES = [
  { ...HAND, radius: 16, length: 125, wrongBy: 0, detail: 0, broken: 1.25, share: 0.75 },
  { ...HAND, radius: 7.5, length: 84, wrongBy: 0, detail: 0, broken: 2, share: 0.15 },
  { ...HAND, radius: 10, length: 80, wrongBy: 0.12, detail: 0.15, broken: 1.15 },
  { ...HAND, radius: 5.4, length: 46, wrongBy: 0.27, detail: 0.5, broken: 0.7 },
];

/** Short, curved strokes of broken colour in thick oil. */
export function impressionist(commission: Commission): Sheet {
  const { study, random, progress } = commission;
  const sheet = new Sheet(study.size, [0.95, 0.72, 0.6]);
  sheet.underpaint(study.picture, () => 0.84);
  const relief = canvasWeave(study.size);
  const planner = new Planner(sheet, commission);
  const flow = eddying(study, random);
  BRUSHES.forEach((brush, index) => {
    for (const { path, radius, colour, freedom } of planner.strokes({ ...brush, flow })) {
      const load = brokenColour(colour, brush.broken * freedom, random);
      brushOil(sheet, relief, { path, radius, load }, random);
    }
    progress((index + 1) / BRUSHES.length);
  });
  sheet.light(relief, 0.17, 0.05);
  return sheet;
}

/** The picture's flow, set swirling wherever there is no form to describe. */
function eddying({ size, flow, detail }: Study, random: Random): Flow {
  const eddies = clouds(size, 210, random);
  return (point: Point): number =>
    flow(point) + eddies.at(point.x, point.y) * saturate(1 - 2.2 * detail.at(point.x, point.y));
}

/** Two neighbours of a colour, with no black in them, that the eye mixes back into it. */
function brokenColour(colour: Rgb, amount: number, random: Random): [Rgb, Rgb] {
  const seen = sunlit(toTint(colour), 0.09);
  const lightness = 0.18 + seen.lightness * 0.82 + jitter(random, 0.075 * amount);
  const paint = stir(
    { lightness, chroma: seen.chroma * 1.18, hue: seen.hue + jitter(random, 20 * amount) },
    random() * 360,
    random() ** 2 * 0.032 * amount,
  );
  return [
    fromTint({ ...paint, lightness: lightness - 0.026 }),
    fromTint({ ...paint, lightness: lightness + 0.03, hue: paint.hue + jitter(random, 24) }),
  ];
}
