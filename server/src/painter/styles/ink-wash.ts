import { leadingContours } from '../analysis/contours';
import { Field } from '../analysis/field';
import { flatten } from '../analysis/flatten';
import type { Study } from '../analysis/study';
import type { Rgb } from '../colour';
import { clamp, smoothLine, smoothstep } from '../geometry';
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
  { level: 0.16, amount: 0.14, wetness: 0.65 },
  { level: 0.38, amount: 0.22, wetness: 0.5 },
  { level: 0.66, amount: 0.36, wetness: 0.35 },
];
const BRUSHES = [
  { radius: 24, length: 190, need: 0.35, amount: 0.2, spacing: 62 },
  { radius: 11, length: 75, need: 0.6, amount: 0.42, spacing: 30 },
];

/** Sumi ink: a few grey washes, a confident dry line, and much of the paper left empty. */
export function inkWash({ study, settings, random, progress }: Commission): Sheet {
  const { size } = study;
  const need = inkNeeded(study, clouds(size, 150, random, 3));
  const wash = new Wash(size, random);
  const fineNeed = need.resample(2);
  for (const { level, amount, wetness } of WASHES) wash.flood(fineNeed, level, amount, wetness);
  for (const brush of BRUSHES) {
    for (const point of scatter(size, brush.spacing * settings.brush_size, random)) {
      if (need.at(point.x, point.y) < brush.need + random() * 0.3) continue;
      const length = brush.length * settings.brush_size * between(random, 0.6, 1.3);
      const gesture = { length, tolerance: 0.16, bend: 0.7, slant: jitter(random, 0.35) };
      const radius = brush.radius * settings.brush_size * between(random, 0.5, 1.2);
      wash.glaze(strokePath(point, study.coarse, study.flow, gesture), radius, brush.amount);
    }
  }
  progress(0.5);
  const sheet = soak(wash.dry(study.detail), study);
  progress(0.8);

  // The darkest accents are dragged on with a nearly dry brush.
  for (const point of scatter(size, 46 * settings.brush_size, random)) {
    if (need.at(point.x, point.y) < between(random, 0.68, 1.1)) continue;
    const length = between(random, 90, 240) * settings.brush_size;
    const gesture = { length, tolerance: 0.14, bend: 0.6, slant: jitter(random, 0.2) };
    const path = strokePath(point, study.coarse, study.flow, gesture);
    const radius = between(random, 9, 24) * settings.brush_size;
    brushLine(sheet, { path, radius, colour: INK, opacity: 0.85 }, 0.8, random);
  }
  for (const { points, strength } of leadingContours(study.contours, 27_000 * settings.detail)) {
    const path = smoothLine(
      points.filter(({ x, y }) => insideMargin(size, x, y) > 10),
      4,
    );
    const sweep = smoothstep(10, 80, path.length);
    const radius = (2.4 + strength * (2.5 + 8 * sweep * random())) * settings.brush_size;
    const opacity = 0.4 + 0.58 * strength;
    brushLine(sheet, { path, radius, colour: INK, opacity }, 0.25 + 0.45 * sweep, random);
  }
  stampSeal(sheet, { x: size.width - 150, y: size.height - 160 });
  return sheet;
}

/** Ink goes where the picture is darker than its surroundings; open areas and the margins fade to mist. */
function inkNeeded({ size, coarse, detail }: Study, mist: Field): Field {
  const tone = flatten(coarse, 30, 0.3).tone();
  const around = tone.blur(60);
  const interest = detail.blur(40);
  const dark = Math.min(tone.quantile(0.03), 0.45);
  const light = Math.max(tone.quantile(0.72), dark + 0.3);
  return Field.from(size, 4, (x, y) => {
    const depth = clamp((light - tone.at(x, y)) / (light - dark)) ** 1.4;
    const contrast = (around.at(x, y) - tone.at(x, y)) * 1.5;
    const presence = 0.42 + 0.45 * smoothstep(0.05, 0.5, interest.at(x, y));
    const haze = mist.at(x, y);
    const fade = smoothstep(-10, 130, insideMargin(size, x, y) + haze * 30);
    return (depth * presence + contrast + 0.05) * (1 + 0.15 * haze) * fade;
  });
}

/** Soaks the ink into rice paper, with a breath of colour where the picture is most vivid. */
function soak(density: Field, { size, coarse }: Study): Sheet {
  const tone = coarse.tone();
  const chroma = tone.map((grey, i) =>
    Math.hypot(coarse.red.get(i) - grey, coarse.blue.get(i) - grey),
  );
  const vivid = Math.max(0.14, chroma.quantile(0.85));
  const { red, green, blue } = coarse.mapChannels((channel) =>
    channel
      .map((value, i) => {
        const cast = value - Math.max(coarse.red.get(i), coarse.green.get(i), coarse.blue.get(i));
        const { columns, cell } = channel;
        const inside = insideMargin(size, (i % columns) * cell, (i / columns) * cell);
        const strength = smoothstep(vivid * 0.85, vivid * 1.25, chroma.get(i));
        return 1 + cast * 0.5 * strength * smoothstep(0, 120, inside);
      })
      .blur(6),
  );
  const clear = density.map((value) => Math.exp(-value));
  const sheet = new Sheet(size, PAPER);
  const tooth = paperTooth(size, 3.5);
  for (let y = 0, pixel = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, pixel++) {
      const fibre = tooth.get(pixel) - 0.5;
      const through = clear.get(clear.indexAt(x + fibre * 7, y - fibre * 5));
      const grey = through * (1 + fibre * (0.03 + 0.2 * (1 - through)));
      const cell = red.indexAt(x, y);
      const cool = grey + 0.05 * (1 - grey);
      sheet.filter(pixel, grey * red.get(cell), grey * green.get(cell), cool * blue.get(cell));
    }
  }
  return sheet;
}
