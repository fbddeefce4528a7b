import { traceBorders } from '../analysis/borders';
import { leadingContours } from '../analysis/contours';
import type { Field } from '../analysis/field';
import { flatten } from '../analysis/flatten';
import { Picture } from '../analysis/picture';
import { lossOfColour, mergeRegions } from '../analysis/regions';
import type { Study } from '../analysis/study';
import type { Rgb } from '../colour';
import { clamp, smoothLine } from '../geometry';
import { brushLine } from '../marks/line';
import { scatter, strokePath } from '../marks/placement';
import { Wash } from '../marks/wash';
import { between, jitter, type Random } from '../random';
import { insideMargin } from '../surfaces/margin';
import { clouds, speckle } from '../surfaces/noise';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const PAPER: Rgb = [0.99, 0.975, 0.94];

/** Light to dark. Each wash covers whatever needs more than `level` of pigment. */
const WASHES = [
  { level: 0.085, amount: 0.15, wetness: 0.3 },
  { level: 0.27, amount: 0.17, wetness: 0.5 },
  { level: 0.52, amount: 0.25, wetness: 0.4 },
  { level: 0.9, amount: 0.36, wetness: 0.2 },
];
const BRUSHES = [
  { radius: 26, length: 170, amount: 0.075, detail: 0.08 },
  { radius: 12, length: 80, amount: 0.15, detail: 0.2 },
  { radius: 5.5, length: 40, amount: 0.3, detail: 0.4 },
];

/** Transparent washes, light to dark, with the white of the paper left for the lights. */
export function watercolour({ study, settings, random, progress }: Commission): Sheet {
  const { size } = study;
  const flat = flatten(study.coarse, 50 * settings.brush_size, 0.35 / settings.detail);
  const need = meanOf(absorbance(flat));
  const hand = clouds(size, 110, random, 3);
  const roughNeed = need.map((value, i) => value * (1 + 0.14 * hand.get(i))).resample(2);
  const wash = new Wash(size, random);
  for (const { level, amount, wetness } of WASHES) wash.flood(roughNeed, level, amount, wetness);
  progress(0.4);

  const fineNeed = meanOf(absorbance(study.coarse));
  for (const brush of BRUSHES) {
    const radius = brush.radius * settings.brush_size;
    for (const point of scatter(size, radius * 2, random)) {
      const { x, y } = point;
      if (study.detail.at(x, y) * settings.detail < brush.detail * random() * 2) continue;
      if (fineNeed.at(x, y) - wash.density.at(x, y) < brush.amount * 1.1) continue;
      const length = brush.length * settings.brush_size * between(random, 0.6, 1.3);
      const gesture = { length, tolerance: 0.12, bend: 0.7, slant: jitter(random, 0.3) };
      const path = strokePath(point, flat, study.flow, gesture);
      wash.glaze(path, radius * between(random, 0.6, 1.2), brush.amount);
    }
  }
  progress(0.6);

  const sheet = stain(wash.dry(study.detail), mingle(flat, random));
  leaveGaps(sheet, study, random);
  for (const { points } of leadingContours(study.contours, 12_000 * settings.detail)) {
    const path = points.filter(({ x, y }) => insideMargin(size, x, y) > -10);
    brushLine(sheet, { path, radius: 1.9, colour: [0.24, 0.18, 0.22], opacity: 0.45 }, 0.3, random);
  }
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
  const absorbed = absorbance(flat).mapChannels((channel) => {
    const run = channel.blur(26);
    const stray = clouds(size, 240, random, 2).resample(4);
    return channel.map(
      (value, i) =>
        (value + (run.get(i) - value) * clamp(wet.get(i) + 0.15, 0, 0.8) + 0.015) *
        (1 + 0.13 * stray.get(i)),
    );
  });
  const mean = meanOf(absorbed);
  return absorbed.mapChannels((channel) =>
    channel.map((value, i) => Math.max(0.02, (value / mean.get(i) - 1) * 1.35 + 1)).resample(2),
  );
}

/** Puts the pigment on paper, where it gathers in the hollows and skips the peaks at its edge. */
function stain(density: Field, pigment: Picture): Sheet {
  const { size } = density;
  const through = (channel: Field): Field =>
    channel.map((value, i) => Math.exp(-value * density.get(i)));
  const { red, green, blue } = new Picture(
    through(pigment.red),
    through(pigment.green),
    through(pigment.blue),
  );
  const sheet = new Sheet(size, PAPER);
  const tooth = paperTooth(size, 5.5);
  for (let y = 0, pixel = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, pixel++) {
      const peak = tooth.get(pixel) - 0.5;
      const fromEdge = Math.min(x, y, size.width - x, size.height - y);
      const inside = fromEdge > 90 ? 90 : insideMargin(size, x, y) - peak * 22;
      if (inside <= 0) continue;
      const cell = density.indexAt(x + peak * 5, y + (speckle(x / 5, y / 5) - 0.5) * 4);
      const extra = (inside < 6 ? (6 - inside) * 0.1 : 0) - peak * 0.5;
      sheet.filter(
        pixel,
        deepen(red.get(cell), extra),
        deepen(green.get(cell), extra),
        deepen(blue.get(cell), extra),
      );
    }
  }
  sheet.light(tooth, 0.05);
  return sheet;
}

/** Close to what a share more pigment would let through, without the cost of a power. */
function deepen(transmitted: number, extra: number): number {
  return transmitted * (1 - (1 - transmitted) * extra);
}

/** Slivers of dry paper, left between neighbouring washes so that they do not run together. */
function leaveGaps(sheet: Sheet, study: Study, random: Random): void {
  const shapes = mergeRegions(study.patches, study.coarse, 70, lossOfColour);
  for (const arc of traceBorders(shapes, (line) => smoothLine(line, 6)).arcs) {
    for (let from = 0; from < arc.length - 8; from += 30) {
      const path = arc.slice(from, from + between(random, 10, 34));
      const [first] = path;
      if (!first || random() > study.detail.at(first.x, first.y) * 0.7) continue;
      brushLine(
        sheet,
        { path, radius: between(random, 2, 5), colour: PAPER, opacity: 0.9 },
        0.4,
        random,
      );
    }
  }
}
