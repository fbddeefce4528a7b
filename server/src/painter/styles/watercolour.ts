import { leadingContours } from '../analysis/contours';
import type { Field } from '../analysis/field';
import { flatten } from '../analysis/flatten';
import { Picture } from '../analysis/picture';

import type { Study } from '../analysis/study';
import { mix, type Rgb } from '../colour';
import { clamp, saturate, step } from '../geometry';
import { dab } from '../marks/dab';
import { brushLine } from '../marks/line';
import { scatter, strokePath } from '../marks/placement';
import { Wash } from '../marks/wash';
import { between, jitter, type Random } from '../random';
import { insideMargin } from '../surfaces/margin';
import { clouds } from '../surfaces/noise';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const PAPER: Rgb = [0.99, 0.975, 0.94];

/** Light to dark. Each wash covers whatever needs more than `level` of pigment. */
const WASHES = [
  { level: 0.11, amount: 0.15, wetness: 0.32 },
  { level: 0.33, amount: 0.21, wetness: 0.36 },
  { level: 0.8, amount: 0.46, wetness: 0.22 },
];
const BRUSHES = [
  { radius: 30, length: 210, amount: 0.11, detail: 0.07 },
  { radius: 12, length: 80, amount: 0.25, detail: 0.25 },
];

/** Transparent washes, light to dark, with the white of the paper left for the lights. */
export function watercolour({ study, settings, random, progress }: Commission): Sheet {
  const { size } = study;
  const flat = flatten(study.picture, 36 * settings.brush_size, 0.22 / settings.detail);
  const need = meanOf(absorbance(flat)).blur(3);
  const hand = clouds(size, 130, random, 3).resample(need.cell);
  const roughNeed = need.map((value, i) => value * (1 + 0.17 * hand.get(i))).resample(2);
  const wash = new Wash(size, random);
  for (const { level, amount, wetness } of WASHES) wash.flood(roughNeed, level, amount, wetness);
  progress(0.4);

  const fineNeed = meanOf(absorbance(study.picture));
  for (const brush of BRUSHES) {
    const radius = brush.radius * settings.brush_size;
    for (const point of scatter(size, radius * 2, random)) {
      const { x, y } = point;
      if (study.detail.at(x, y) * settings.detail < brush.detail * random() * 2) continue;
      if (fineNeed.at(x, y) - wash.density.at(x, y) < brush.amount * (1.1 + study.care.at(x, y)))
        continue;
      const length = brush.length * settings.brush_size * between(random, 0.6, 1.3);
      const gesture = { length, tolerance: 0.12, bend: 0.7, slant: jitter(random, 0.3) };
      const path = strokePath(point, flat, study.flow, gesture);
      wash.glaze(path, radius * between(random, 0.6, 1.2), brush.amount);
    }
  }
  wash.accent(study.accents, 0.13 / settings.detail, 0.6);
  progress(0.6);

  const sheet = stain(wash.dry(study.detail), mingle(flat, random));
  leaveGaps(sheet, study, random);
  spatter(sheet, study, random);
  return sheet;
}

/** How much of each channel the paint must hold back. Even black stays a coloured, luminous dark. */
function absorbance(picture: Picture): Picture {
  return picture.mapChannels((channel) => channel.map((value) => -Math.log(0.11 + 0.89 * value)));
}

function meanOf({ red, green, blue }: Picture): Field {
  return red.map((value, i) => (value + green.get(i) + blue.get(i)) / 3);
}

/** The colour of one unit of pigment at each place. Wet colours run together and separate. */
function mingle(flat: Picture, random: Random): Picture {
  const { size } = flat.red;
  const wet = clouds(size, 300, random, 2).resample(4);
  // Shadows are mixed from indigo, since grey and black paint would deaden them.
  const shade = flat.tone().map((tone) => Math.max(0, 0.3 - tone));
  const cooled = new Picture(
    flat.red,
    flat.green.map((value, i) => value + 0.1 * shade.get(i)),
    flat.blue.map((value, i) => value + 0.35 * shade.get(i)),
  );
  const absorbed = absorbance(cooled).mapChannels((channel) => {
    const run = channel.blur(26);
    const stray = clouds(size, 300, random).resample(4);
    return channel.map(
      (value, i) =>
        (value + (run.get(i) - value) * clamp(wet.get(i) + 0.1, 0, 0.65) + 0.015) *
        (1 + 0.1 * stray.get(i)),
    );
  });
  const mean = meanOf(absorbed);
  return absorbed.mapChannels((channel) =>
    channel.map((value, i) => Math.max(0.02, (value / mean.get(i) - 1) * 1.45 + 1)).blur(3),
  );
}

/** Puts the pigment on paper, where it gathers in the hollows and skips the peaks at its edge. */
function stain(density: Field, pigment: Picture): Sheet {
  const { size } = density;
  const { red, green, blue } = pigment;
  const sheet = new Sheet(size, PAPER);
  const tooth = paperTooth(size, 5.5);
  for (let y = 0, pixel = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, pixel++) {
      const peak = tooth.get(pixel) - 0.5;
      const fromEdge = Math.min(x, y, size.width - x, size.height - y);
      const inside = fromEdge > 90 ? 90 : insideMargin(size, x, y) - peak * 9;
      if (inside <= 0) continue;
      const rim = inside < 7 ? (7 - inside) * 0.09 : 0;
      // The grain nudges each pixel, which roughens every edge.
      const amount =
        density.at(x + peak * 3, y - peak * 3) * (1 + rim - peak * 0.5) * saturate(inside);
      const cell = ((y - peak * 5) >> 2) * red.columns + ((x + peak * 5) >> 2);
      sheet.filter(
        pixel,
        through(red.get(cell) * amount),
        through(green.get(cell) * amount),
        through(blue.get(cell) * amount),
      );
    }
  }
  return sheet;
}

/** The share of light that passes through some pigment: close to `exp(-amount)`, and cheaper. */
function through(amount: number): number {
  return 1 / (1 + amount * (1 + amount * (0.5 + amount * 0.22)));
}

/** Slivers of dry paper, left between neighbouring washes so that they do not run together. */
function leaveGaps(sheet: Sheet, { contours, care }: Study, random: Random): void {
  for (const { points } of leadingContours(contours, 16_000)) {
    const path = points.slice(random() * points.length * 0.4).map((point) => step(point, -2, 3));
    if (path.length < 16 || path.some(({ x, y }) => care.at(x, y) > 0.5)) continue;
    brushLine(
      sheet,
      { path, radius: between(random, 2, 4.5), colour: PAPER, opacity: 0.7 },
      0.8,
      random,
    );
  }
}

/** A few drops flicked from the brush, low on the sheet. */
function spatter(sheet: Sheet, { size, picture }: Study, random: Random): void {
  for (let flick = 0; flick < 4; flick++) {
    const aim = { x: random() * size.width, y: size.height - between(random, 30, 110) };
    const colour = mix(picture.at(aim), [0.3, 0.35, 0.55], 0.25);
    for (let drop = 0; drop < 14; drop++) {
      const centre = { x: aim.x + jitter(random, 170), y: aim.y + jitter(random, 90) };
      const radius = 2 + 8 * random() ** 4;
      dab(sheet, { centre, radius, stretch: 1.15, angle: flick, colour, opacity: 0.5 });
    }
  }
}
