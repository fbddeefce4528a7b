import { leadingContours } from './analysis/contours';
import { Field } from './analysis/field';
import type { Study } from './analysis/study';
import type { Rgb } from './colour';
import { clamp, type Point, smoothstep, step } from './geometry';
import { drawDry } from './marks/dry-stick';
import { scatter, strokePath } from './marks/placement';
import { between, jitter, type Random } from './random';
import { insideMargin } from './surfaces/margin';
import { Sheet } from './surfaces/sheet';
import { paperTooth } from './surfaces/textures';

/** The drawing is only ever shown on screen, so it is made at that size. */
const SCALE = 0.64;
const PAPER: Rgb = [0.965, 0.94, 0.89];
const GRAPHITE: Rgb = [0.25, 0.23, 0.23];
/** The total length of line, in pixels, that still leaves a busy picture airy. */
const LINE_BUDGET = 42_000;

/** The pencil drawing that a painting is brushed in over. */
export function drawOutline(study: Study, random: Random): Sheet {
  const size = { width: study.size.width * SCALE, height: study.size.height * SCALE };
  const sheet = new Sheet(size, PAPER);
  const tooth = paperTooth(size, 2.6).map((height) => 0.1 + height * 0.8);
  const pencil = (line: Point[], radius: number, pressure: number, opacity: number): void => {
    const path = line.map(({ x, y }) => ({ x: x * SCALE, y: y * SCALE }));
    drawDry(sheet, tooth, { path, radius, colour: GRAPHITE, pressure, opacity }, random);
  };

  // A smudge, then hatching, gives the darker shapes their weight.
  const tone = study.tone.blur(4);
  const dark = Math.min(0.6, tone.quantile(0.04));
  const middle = Math.max(dark + 0.12, tone.quantile(0.7));
  const interest = study.detail.blur(30);
  // Open areas and the edges of the sheet are left light, as in any sketch.
  const depths = Field.from(study.size, 4, (x, y) => {
    const form = 0.42 + 0.58 * smoothstep(0.08, 0.4, interest.at(x, y));
    const within = smoothstep(-20, 120, insideMargin(study.size, x, y));
    return smoothstep(middle, dark, tone.at(x, y)) * form * within;
  });
  const smudge = depths
    .map(
      (depth, i) =>
        0.17 * smoothstep(0.3, 1, depth) +
        clamp(study.accents.get(i) - 0.12, 0, 0.55) * (0.45 + 0.7 * study.care.get(i)),
    )
    .resample(1 / SCALE);
  smudge.values.forEach((amount, pixel) => {
    if (amount > 0.004) sheet.cover(pixel, GRAPHITE[0], GRAPHITE[1], GRAPHITE[2], amount);
  });
  for (const point of scatter(study.size, 23, random)) {
    const depth = depths.at(point.x, point.y);
    if (depth < between(random, 0.22, 0.85)) continue;
    const path = strokePath(point, study.picture, () => -0.95, {
      length: between(random, 60, 130),
      tolerance: 0.12,
      bend: 0,
      slant: jitter(random, 0.07),
    });
    pencil(path, 0.8, 0.85, 0.15 + 0.16 * depth);
  }

  for (const { points, strength } of leadingContours(study.contours, LINE_BUDGET)) {
    pencil(points, 0.6 + 0.9 * strength, 0.76, 0.46 + 0.48 * strength);
    if (points.length < 22) continue;
    // Long lines are found twice: a light, searching one lies beside the firm one.
    const angle = random() * 2 * Math.PI;
    const searching = points.map((point, i) => step(point, angle + i * 0.04, 5));
    pencil(searching, 0.6, 0.8, 0.3);
  }
  return sheet;
}
