import { leadingContours } from '../analysis/contours';
import { fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import { type Point, smoothstep } from '../geometry';
import { drawDry } from '../marks/dry-stick';
import { Planner } from '../marks/planner';
import { between, jitter, type Random } from '../random';
import { insideMargin } from '../surfaces/margin';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const PAPER: Rgb = [0.6, 0.51, 0.44];
/** The natural slope of a right hand's hatching. */
const HATCH = -0.9;

const HATCHING = {
  tolerance: 0.16,
  bend: 0,
  slant: 0.2,
  wrongBy: 0,
  detail: 0,
  flow: (): number => HATCH,
};
const MODELLING = { tolerance: 0.14, bend: 0.8, slant: 0.2 };

/** The side of the stick blocks in, its end hatches over that, and its edge finds the forms. */
const STICKS = [
  { ...HATCHING, radius: 17, length: 260, pressure: 0.66, play: 1, share: 0.55 },
  { ...HATCHING, radius: 7, length: 200, pressure: 0.68, play: 1.8, share: 0.26 },
  {
    ...MODELLING,
    radius: 6.2,
    length: 70,
    wrongBy: 0.2,
    detail: 0.3,
    pressure: 0.74,
    play: 0.6,
  },
];

/** Soft chalk, hatched over toned paper that shows through its grain. */
export function pastel(commission: Commission): Sheet {
  const { study, settings, random, progress } = commission;
  const { size, picture } = study;
  const sheet = new Sheet(size, PAPER);
  sheet.underpaint(picture, (x, y) => 0.82 * smoothstep(0, 70, insideMargin(size, x, y)));
  const tooth = paperTooth(size, 2.8);
  const planner = new Planner(sheet, commission);
  STICKS.forEach((stick, index) => {
    for (const stroke of planner.strokes(stick)) {
      const overshoot = between(random, -30, 15);
      const path = stroke.path.filter(({ x, y }: Point) => insideMargin(size, x, y) > overshoot);
      const colour = chalk(stroke.colour, stick.play * stroke.freedom, random);
      drawDry(
        sheet,
        tooth,
        { path, radius: stroke.radius, colour, pressure: stick.pressure, opacity: 0.92 },
        random,
      );
    }
    progress((index + 1) / (STICKS.length + 1));
  });

  for (const { points, strength } of leadingContours(study.contours, 26_000 * settings.detail)) {
    const path = points.filter(({ x, y }) => insideMargin(size, x, y) > 0);
    const seen = toTint(picture.at(path[path.length >> 1] ?? { x: 0, y: 0 }));
    const colour = fromTint(stir({ ...seen, lightness: 0.08 + seen.lightness * 0.6 }, 300, 0.04));
    const radius = 2 + 2.4 * strength;
    drawDry(sheet, tooth, { path, radius, colour, pressure: 0.68, opacity: 0.75 }, random);
  }

  sheet.light(tooth, 0.1);
  return sheet;
}

/** The nearest stick in the box: powdery, never black, and off the true colour by `play`. */
function chalk(colour: Rgb, play: number, random: Random): Rgb {
  const seen = sunlit(toTint(colour), 0.13);
  const lightness = 0.2 + seen.lightness * 0.85 + jitter(random, 0.075 * play) + 0.015 * play;
  const tint = { lightness, chroma: seen.chroma * 1.25, hue: seen.hue + jitter(random, 16 * play) };
  return fromTint(stir(tint, random() * 360, 0.016 * play));
}
