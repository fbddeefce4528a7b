import { leadingContours } from '../analysis/contours';
import { Field } from '../analysis/field';
import { flatten } from '../analysis/flatten';
import type { Study } from '../analysis/study';
import type { Rgb } from '../colour';
import { clamp, type Point, smoothLine, smoothstep } from '../geometry';
import { brushLine } from '../marks/line';
import { scatter, strokePath } from '../marks/placement';
import { stampSeal } from '../marks/seal';
import { Wash } from '../marks/wash';
import { between, jitter } from '../random';
import { insideMargin } from '../surfaces/margin';
import { clouds } from '../surfaces/noise';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const PAPER: Rgb = [0.96, 0.935, 0.87];
const INK: Rgb = [0.06, 0.06, 0.075];

const WASHES = [
  { level: 0.13, amount: 0.15, wetness: 0.45 },
  { level: 0.34, amount: 0.24, wetness: 0.4 },
  { level: 0.62, amount: 0.42, wetness: 0.25 },
];
const BRUSHES = [
  { radius: 24, length: 190, need: 0.2, amount: 0.16, spacing: 62 },
  { radius: 11, length: 75, need: 0.5, amount: 0.42, spacing: 30 },
];

/** Sumi ink: a few grey washes, a confident dry line, and much of the paper left empty. */
export function inkWash({ study, settings, random, progress }: Commission): Sheet {
  const { size } = study;
  const mist = clouds(size, 150, random, 3);
  // The picture fades away towards the edges of the paper.
  const presence = Field.from(size, 4, (x, y) =>
    smoothstep(-20, 90, insideMargin(size, x, y) + mist.at(x, y) * 30),
  );
  const vivid = mostVivid(study).map((value, i) => value * presence.get(i));
  const need = inkNeeded(study, mist).map(
    (value, i) => value * presence.get(i) * (1 - 0.62 * vivid.get(i)),
  );
  const loading = mist.resample(vivid.cell);
  const colouring = vivid.map((value, i) => value * (0.5 + 0.14 * loading.get(i)));
  const wash = new Wash(size, random);
  const fineNeed = need.resample(2);
  for (const { level, amount, wetness } of WASHES) wash.flood(fineNeed, level, amount, wetness);
  for (const brush of BRUSHES) {
    for (const point of scatter(size, brush.spacing * settings.brush_size, random)) {
      if (need.at(point.x, point.y) < brush.need + random() * 0.3) continue;
      const length = brush.length * settings.brush_size * between(random, 0.6, 1.3);
      const gesture = { length, tolerance: 0.16, bend: 0.7, slant: jitter(random, 0.35) };
      const radius = brush.radius * settings.brush_size * between(random, 0.5, 1.2);
      wash.glaze(strokePath(point, study.picture, study.flow, gesture), radius, brush.amount);
    }
  }
  const accents = study.accents.map(
    (value, i) => value * (0.6 + 0.4 * study.care.get(i)) * presence.get(i),
  );
  wash.accent(accents, 0.13 / settings.detail, 1.25);
  progress(0.5);
  const sheet = soak(wash.dry(study.detail), study, colouring);
  progress(0.8);

  // The darkest accents are dragged on with a nearly dry brush.
  for (const point of scatter(size, 46 * settings.brush_size, random)) {
    if (need.at(point.x, point.y) < between(random, 0.68, 1.1)) continue;
    const length = between(random, 90, 240) * settings.brush_size;
    const gesture = { length, tolerance: 0.14, bend: 0.6, slant: jitter(random, 0.2) };
    const path = strokePath(point, study.picture, study.flow, gesture);
    const radius = between(random, 9, 24) * settings.brush_size;
    brushLine(sheet, { path, radius, colour: INK, opacity: 0.85 }, 0.8, random);
  }
  for (const { points, strength } of leadingContours(study.contours, 36_000 * settings.detail)) {
    const path = smoothLine(
      points.filter(({ x, y }) => insideMargin(size, x, y) > 10),
      4,
    );
    const sweep = smoothstep(10, 80, path.length);
    const radius = (2.2 + strength * (2.5 + 9 * sweep * random())) * settings.brush_size;
    const opacity = 0.4 + 0.58 * strength;
    brushLine(sheet, { path, radius, colour: INK, opacity }, 0.25 + 0.45 * sweep, random);
  }
  stampSeal(sheet, emptiestCorner(need.map((value, i) => value + colouring.get(i))));
  return sheet;
}

/** Ink goes where the picture is darker than its surroundings; open areas fade to mist. */
function inkNeeded({ size, picture, detail, care }: Study, mist: Field): Field {
  const tone = flatten(picture, 24, 0.2).tone().blur(3);
  const around = tone.blur(60);
  const interest = detail.blur(40);
  const dark = Math.min(tone.quantile(0.03), 0.45);
  const light = Math.max(tone.quantile(0.88), dark + 0.3);
  return Field.from(size, 4, (x, y) => {
    const depth = clamp((light - tone.at(x, y)) / (light - dark)) ** 1.35;
    const contrast = (around.at(x, y) - tone.at(x, y)) * 1.3;
    const weight = 0.36 + 0.34 * smoothstep(0.05, 0.5, interest.at(x, y));
    // A face is left light whatever its shade, so that its features tell.
    const spared = 1 - 0.35 * care.at(x, y);
    return (depth * weight * spared + contrast + 0.03) * (1 + 0.15 * mist.at(x, y));
  });
}

/** Near 1 on the picture's most vivid things, which are given colour in place of ink. */
function mostVivid({ picture, tone, care }: Study): Field {
  const chroma = tone.map((grey, i) =>
    Math.hypot(1.3 * (picture.red.get(i) - grey), 0.8 * (picture.blue.get(i) - grey)),
  );
  const vivid = Math.max(0.16, chroma.quantile(0.82));
  return chroma.map(
    (value, i) => smoothstep(vivid * 0.9, vivid * 1.2, value) * (1 - 0.6 * care.get(i)),
  );
}

/** Soaks the ink and the colour into rice paper, whose fibres feather every edge. */
function soak(density: Field, { size, picture }: Study, colouring: Field): Sheet {
  const brightest = colouring.map((_, i) => Math.max(0.3, ...picture.get(i)));
  // A little ochre in every colour keeps it to the range of mineral pigments.
  const stain = (channel: Field, ochre: number): Field =>
    channel
      .map((value, i) => 1 + ((value / brightest.get(i)) * ochre - 1) * colouring.get(i))
      .blur(3);
  const red = stain(picture.red, 0.98);
  const green = stain(picture.green, 0.86);
  const blue = stain(picture.blue, 0.8);
  const clear = density.map((value) => Math.exp(-value));
  const sheet = new Sheet(size, PAPER);
  const tooth = paperTooth(size, 3.5);
  for (let y = 0, pixel = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, pixel++) {
      const fibre = tooth.get(pixel) - 0.5;
      const through = clear.at(x + fibre * 4, y - fibre * 3);
      const grey = through * (1 + fibre * (0.03 + 0.2 * (1 - through)));
      const cell = (y >> 2) * red.columns + (x >> 2);
      const cool = grey + 0.05 * (1 - grey);
      sheet.filter(pixel, grey * red.get(cell), grey * green.get(cell), cool * blue.get(cell));
    }
  }
  return sheet;
}

/** Where a seal will not fight with the picture. */
function emptiestCorner(inked: Field): Point {
  const { width, height } = inked.size;
  const around = inked.resample(16).blur(40);
  const corners = [height - 140, 140].flatMap((y) => [width - 130, 130].map((x) => ({ x, y })));
  return corners.reduce((best, corner) =>
    around.at(corner.x, corner.y) < around.at(best.x, best.y) - 0.08 ? corner : best,
  );
}
