import { leadingContours } from '../analysis/contours';
import { fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import { type Point, smoothstep } from '../geometry';
import { drawDry } from '../marks/dry-stick';
import { planLayer } from '../marks/layer';
import { between, jitter, type Random } from '../random';
import { insideMargin } from '../surfaces/margin';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const PAPER: Rgb = [0.47, 0.48, 0.52];
/** The natural slope of a right hand's hatching. */
const HATCH = -0.9;

const HATCHING = { tolerance: 0.16, bend: 0, slant: 0.2, wrongBy: 0, detail: 0, hatched: true };
const MODELLING = { tolerance: 0.14, bend: 0.8, slant: 0.2, hatched: false };

/** The side of the stick blocks in, its end hatches over that, and its edge finds the forms. */
const STICKS = [
  { ...HATCHING, radius: 19, length: 260, pressure: 0.66, play: 0.6, share: 0.85 },
  { ...HATCHING, radius: 6, length: 190, pressure: 0.68, play: 1.6, share: 0.36 },
  {
    ...MODELLING,
    radius: 5.5,
    length: 64,
    wrongBy: 0.19,
    detail: 0.3,
    pressure: 0.9,
    play: 0.4,
    share: 1,
  },
];

/** Soft chalk, hatched over toned paper that shows through its grain. */
export function pastel(commission: Commission): Sheet {
  const { study, settings, random, progress } = commission;
  const { size, picture } = study;
  const sheet = new Sheet(size, PAPER);
  sheet.underpaint(picture, (x, y) => 0.78 * smoothstep(0, 70, insideMargin(size, x, y)));
  const tooth = paperTooth(size, 2.8);
  STICKS.forEach((stick, index) => {
    const flow = stick.hatched ? (): number => HATCH : study.flow;
    for (const stroke of planLayer(sheet, stick, commission, flow)) {
      if (random() > stick.share) continue;
      const overshoot = between(random, -30, 15);
      const path = stroke.path.filter(({ x, y }: Point) => insideMargin(size, x, y) > overshoot);
      const play = stick.play * (1 - 0.5 * study.care.at(stroke.middle.x, stroke.middle.y));
      const colour = chalk(picture.at(stroke.middle), play, random);
      drawDry(
        sheet,
        tooth,
        { path, radius: stroke.radius, colour, pressure: stick.pressure, opacity: 0.92 },
        random,
      );
    }
    progress((index + 1) / (STICKS.length + 1));
  });

  for (const { points, strength } of leadingContours(study.contours, 20_000 * settings.detail)) {
    const path = points.filter(({ x, y }) => insideMargin(size, x, y) > 0);
    const seen = toTint(picture.at(path[path.length >> 1] ?? { x: 0, y: 0 }));
    const colour = fromTint(stir({ ...seen, lightness: 0.08 + seen.lightness * 0.6 }, 300, 0.04));
    const radius = 2 + 2.4 * strength;
    drawDry(sheet, tooth, { path, radius, colour, pressure: 0.68, opacity: 0.75 }, random);
  }

  return sheet;
}

/** The nearest stick in the box: powdery, never black, and off the true colour by `play`. */
function chalk(colour: Rgb, play: number, random: Random): Rgb {
  const seen = sunlit(toTint(colour), 0.13);
  const lightness = 0.22 + seen.lightness * 0.83 + jitter(random, 0.075 * play) + 0.015 * play;
  const tint = { lightness, chroma: seen.chroma * 1.25, hue: seen.hue + jitter(random, 16 * play) };
  return fromTint(stir(tint, random() * 360, 0.016 * play));
}
