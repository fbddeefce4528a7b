import { leadingContours } from '../analysis/contours';
import { fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import type { Point } from '../geometry';
import { drawDry } from '../marks/dry-stick';
import { mismatch, scatter, strokePath } from '../marks/placement';
import { between, jitter, type Random } from '../random';
import { insideMargin } from '../surfaces/margin';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const PAPER: Rgb = [0.56, 0.5, 0.47];
/** The natural slope of a right hand's hatching. */
const HATCH = -0.9;

/** The side of the stick blocks in, its end hatches over that, and its edge finds the forms. */
const STICKS = [
  { radius: 24, length: 210, spacing: 44, pressure: 0.7, opacity: 0.8, wrongBy: 0, play: 0.3 },
  { radius: 7, length: 170, spacing: 27, pressure: 0.72, opacity: 0.85, wrongBy: 0, play: 1 },
  { radius: 5.5, length: 64, spacing: 11, pressure: 0.85, opacity: 0.85, wrongBy: 0.17, play: 0.4 },
  { radius: 2.8, length: 150, spacing: 42, pressure: 0.75, opacity: 0.8, wrongBy: 0, play: 1.9 },
];

/** Soft chalk, hatched over toned paper that shows through its grain. */
export function pastel({ study, settings, random, progress }: Commission): Sheet {
  const { size, coarse } = study;
  const sheet = new Sheet(size, PAPER);
  const tooth = paperTooth(size, 4.2);
  const onPaper = ({ x, y }: Point): boolean => insideMargin(size, x, y) > between(random, -25, 10);
  STICKS.forEach((stick, layer) => {
    const findsForms = stick.wrongBy > 0;
    for (const point of scatter(size, stick.spacing * settings.brush_size, random)) {
      if (!onPaper(point)) continue;
      const detail = study.detail.at(point.x, point.y) * settings.detail;
      if (findsForms && (detail < 0.25 || mismatch(sheet, coarse, point) < stick.wrongBy)) continue;
      const path = strokePath(point, coarse, findsForms ? study.flow : () => HATCH, {
        length: stick.length * settings.brush_size * between(random, 0.6, 1.2),
        tolerance: 0.15,
        bend: findsForms ? 0.8 : 0,
        slant: jitter(random, 0.2),
      }).filter(onPaper);
      const radius = stick.radius * settings.brush_size * between(random, 0.7, 1.2);
      const colour = chalk(coarse.at(point), stick.play, random);
      drawDry(sheet, tooth, { ...stick, path, radius, colour }, random);
    }
    progress((layer + 1) / (STICKS.length + 1));
  });

  for (const { points, strength } of leadingContours(study.contours, 20_000 * settings.detail)) {
    const path = points.filter(({ x, y }) => insideMargin(size, x, y) > 0);
    const seen = toTint(coarse.at(path[path.length >> 1] ?? { x: 0, y: 0 }));
    const colour = fromTint(stir({ ...seen, lightness: 0.1 + seen.lightness * 0.5 }, 300, 0.04));
    const radius = 1.8 + 1.8 * strength;
    drawDry(sheet, tooth, { path, radius, colour, pressure: 0.75, opacity: 0.75 }, random);
  }
  sheet.light(tooth, 0.07);
  return sheet;
}

/** The nearest stick in the box: powdery, never black, and off the true colour by `play`. */
function chalk(colour: Rgb, play: number, random: Random): Rgb {
  const seen = sunlit(toTint(colour), 0.13);
  const lightness = 0.22 + seen.lightness * 0.83 + jitter(random, 0.075 * play) + 0.015 * play;
  const tint = { lightness, chroma: seen.chroma * 1.25, hue: seen.hue + jitter(random, 16 * play) };
  return fromTint(stir(tint, random() * 360, 0.016 * play));
}
