import { Delaunay } from 'd3-delaunay';
import { traceBorders } from '../analysis/borders';
import { leadingContours } from '../analysis/contours';
import { Field } from '../analysis/field';

import { connectedParts, type Partition } from '../analysis/patches';
import { describeRegions, lossOfColour, mergeRegions, type Region } from '../analysis/regions';
import { difference, fromTint, luma, type Rgb, stir, toTint } from '../colour';
import {
  clamp,
  lerp,
  type Point,
  type Size,
  saturate,
  simplifyLine,
  smoothLine,
} from '../geometry';
import { dab } from '../marks/dab';
import { fillShape } from '../marks/fill';
import { brushLine, ruleLine } from '../marks/line';
import { scatter } from '../marks/placement';
import { between, jitter, type Random } from '../random';
import { clouds, speckle } from '../surfaces/noise';
import { Sheet } from '../surfaces/sheet';
import { paperTooth } from '../surfaces/textures';
import type { Commission } from './style';

const LEAD: Rgb = [0.075, 0.07, 0.08];
const LEAD_RADIUS = 4;

/** Panes of glowing, mottled glass, cut to the picture's shapes and joined with lead. */
export function stainedGlass(commission: Commission): Sheet {
  const { study, settings, random, progress } = commission;
  const { size } = study;
  const panes = cutPanes(commission);
  const { rings, arcs } = traceBorders(panes, (arc) => simplifyLine(smoothLine(arc, 45), 0.4));
  progress(0.4);

  const sheet = new Sheet(size, LEAD);
  const light: Light = {
    glow: glowOf(panes, study.size),
    tone: study.tone.blur(3).resample(2),
    accents: study.accents.map((value, i) => value * (0.65 + 0.35 * study.care.get(i))),
    care: study.care,
    ripple: paperTooth(size, 9),
  };
  describeRegions(panes, study.picture).forEach((pane, i) => {
    glazePane(sheet, rings[i] ?? [], pane, light, random);
  });
  progress(0.8);

  // Features too fine to cut are painted on the glass, as a glazier paints a face.
  for (const { points, strength } of leadingContours(study.contours, 22_000 * settings.detail)) {
    const line = { path: points, radius: 1.6 + 1.4 * strength, colour: LEAD, opacity: 0.55 };
    brushLine(sheet, line, 0, random);
  }
  layLead(sheet, arcs);
  return sheet;
}

/** Follows the picture's shapes, then cuts those too large for one sheet of glass along curves. */
function cutPanes({ study, settings, random }: Commission): Partition {
  const { size, picture, care } = study;
  const count = Math.round((140 * settings.detail) / settings.brush_size);
  const shapes = mergeRegions(study.patches, picture, count, (a, b, border) => {
    const slender = Math.sqrt(Math.min(a.area, b.area)) / border;
    // Lead across a face is ugly, so skin stays in one piece.
    const skin = Math.min(care.at(a.centre.x, a.centre.y), care.at(b.centre.x, b.centre.y));
    return lossOfColour(a, b) * slender * (1 - 0.88 * skin);
  });
  const sites = scatter(size, 150 * settings.brush_size, random, 1.1);
  const cuts = Delaunay.from(sites.map(({ x, y }): [number, number] => [x, y]));
  const [bendX, bendY] = [clouds(size, 520, random), clouds(size, 520, random)];
  const regions = describeRegions(shapes, picture);
  const largestPane = (34 * settings.brush_size) ** 2;
  const whole = regions.map(
    ({ area, centre }) => area < largestPane * (1 + 5 * care.at(centre.x, centre.y)),
  );
  let site = 0;
  const pieces = shapes.labels.map((shape, i) => {
    if (whole[shape]) return shape * sites.length;
    const x = (i % shapes.columns) * shapes.cell;
    const y = (i / shapes.columns) * shapes.cell;
    site = cuts.find(x + bendX.at(x, y) * 60, y + bendY.at(x, y) * 60, site);
    return shape * sites.length + site;
  });
  const cut = connectedParts(pieces, shapes.columns, shapes.cell, 8);
  const slivers = describeRegions(cut, picture).filter(({ area }) => area < 75).length;
  return mergeRegions(
    cut,
    picture,
    cut.count - slivers,
    (a, b, border) =>
      (Math.min(a.area, b.area) ** 2 * (difference(a.colour, b.colour) + 0.02)) / Math.sqrt(border),
  );
}

/** Near 1 in the middle of a pane, falling away towards its lead. */
function glowOf({ labels, columns, cell }: Partition, size: Size): Field {
  return new Field(size, cell)
    .map((_, i) => (labels[i] !== labels[i + 1] || labels[i] !== labels[i + columns] ? 1 : 0))
    .blur(12)
    .map((nearLead) => clamp(1 - nearLead * 3.2))
    .resample(2);
}

/** What shapes the light that comes through the glass. */
interface Light {
  glow: Field;
  tone: Field;
  accents: Field;
  care: Field;
  ripple: Field;
}

function glazePane(
  sheet: Sheet,
  rings: Point[][],
  pane: Region,
  light: Light,
  random: Random,
): void {
  const [[r0, g0, b0], [r1, g1, b1]] = glassFor(
    pane.colour,
    light.care.at(pane.centre.x, pane.centre.y),
    random,
  );
  const meanTone = luma(...pane.colour);
  const angle = random() * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const offset = between(random, 100, 400);
  const { width } = sheet.size;
  fillShape(rings, sheet.size, (y, left, right) => {
    for (let x = left; x < right; x++) {
      const u = x * cos + y * sin;
      const v = y * cos - x * sin;
      const swirl = speckle(offset + u / 70, offset + v / 55);
      const streak = speckle(offset + u / 160, offset + v / 15 + swirl * 3);
      const cell = light.glow.indexAt(x, y);
      const pixel = y * width + x;
      const thin =
        0.55 * light.glow.get(cell) +
        0.45 * swirl +
        0.42 * streak +
        0.3 * light.ripple.get(pixel) -
        0.38;
      const modelling = 1 + clamp(light.tone.get(cell) - meanTone, -0.35, 0.4) * 0.85;
      const shading = modelling * (1 - 0.72 * saturate((light.accents.at(x, y) - 0.13) * 3.6));
      sheet.cover(
        pixel,
        (r0 + (r1 - r0) * thin) * shading,
        (g0 + (g1 - g0) * thin) * shading,
        (b0 + (b1 - b0) * thin) * shading,
        1,
      );
    }
  });
}

/** The colour of a pane where the glass is thick, and where it is thin and the light pours through. */
function glassFor(colour: Rgb, care: number, random: Random): [Rgb, Rgb] {
  const seen = toTint(colour);
  const lightness = 0.29 + seen.lightness * 0.69 + jitter(random, 0.06);
  // There is no grey or black glass: darks become cobalt, and neutrals take a faint tint.
  const cobalt = stir(seen, 270, Math.max(0, 0.42 - seen.lightness) * 0.2);
  const { chroma, hue } = stir(cobalt, random() * 360, 0.014);
  // Skin is cut from rosy glass, since a stray green would look ill.
  const glass = {
    chroma: Math.min(0.22, chroma * 1.45 + 0.012),
    hue: lerp(hue + jitter(random, 11), 52, care > 0.6 && hue > 0 && hue < 120 ? 0.7 : 0),
  };
  return [
    fromTint({ ...glass, lightness: lightness - 0.13 }),
    fromTint({
      ...glass,
      lightness: lightness + 0.11,
      hue: glass.hue + jitter(random, 18 * (1 - care)),
    }),
  ];
}

function layLead(sheet: Sheet, arcs: Point[][]): void {
  for (const path of arcs) {
    ruleLine(sheet, { path, radius: LEAD_RADIUS, colour: LEAD, opacity: 1 });
  }
  for (const path of arcs) {
    const lit = path.map(({ x, y }) => ({ x: x - 1.2, y: y - 1.4 }));
    ruleLine(sheet, { path: lit, radius: 0.9, colour: [0.4, 0.4, 0.43], opacity: 0.45 });
  }
  for (const centre of arcs.flatMap((path) => [...path.slice(0, 1), ...path.slice(-1)])) {
    dab(sheet, {
      centre,
      radius: LEAD_RADIUS * 1.5,
      stretch: 1,
      angle: 0,
      colour: [0.12, 0.115, 0.125],
    });
  }
}
