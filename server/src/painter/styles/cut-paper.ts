import { traceBorders } from '../analysis/borders';
import { findAccents } from '../analysis/features';
import { flatten } from '../analysis/flatten';
import { findPalette, nearestColour } from '../analysis/palette';
import { connectedParts, type Partition } from '../analysis/patches';
import type { Picture } from '../analysis/picture';
import { describeRegions, lossOfColour, mergeRegions, type Region } from '../analysis/regions';
import { fromTint, type Rgb, sunlit, toTint } from '../colour';
import { type Point, simplifyLine, smoothLine, step } from '../geometry';
import { Planner } from '../marks/planner';
import { jitter, type Random } from '../random';
import { Collage } from '../surfaces/collage';
import type { Sheet } from '../surfaces/sheet';
import type { Commission } from './style';

/** Leaves are added where the large shapes have left something out, or the picture is textured. */
const LEAVES = [
  {
    radius: 19,
    length: 170,
    share: 0.55,
    wrongBy: 0.12,
    detail: 0.2,
    tolerance: 0.15,
    bend: 0.7,
    slant: 0.1,
  },
  {
    radius: 9,
    length: 84,
    share: 0.55,
    wrongBy: 0.25,
    detail: 0.4,
    tolerance: 0.17,
    bend: 0.8,
    slant: 0.1,
  },
];

/** In cells of the picture. */
const LARGEST_ACCENT = 900;

/** Shapes cut with scissors from painted papers, and layered so that they cast shadows. */
export function cutPaper(commission: Commission): Sheet {
  const { study, settings, random, progress } = commission;
  const { size, picture, care } = study;
  const collage = new Collage(size, random);
  for (const piece of cutOut(mainShapes(commission), picture, 2.6)) {
    collage.paste(piece.rings, paperFor(piece.colour, random));
  }
  progress(0.6);

  const planner = new Planner(collage.sheet, commission);
  for (const layer of LEAVES) {
    for (const { path, radius, colour, freedom } of planner.strokes(layer)) {
      if (path.length < 7 || freedom < 0.8) continue;
      collage.paste([leafAround(path, radius)], paperFor(colour, random));
    }
  }

  // Small lights and darks, such as teeth, lips and eyes, are snipped from thin paper and go on last.
  const glints = findAccents(study.tone.map((tone) => 1 - tone));
  const snippets = [
    { features: glints, level: 0.2 },
    { features: study.accents, level: 0.2 },
    { features: study.accents, level: 0.42 },
  ];
  for (const { features, level } of snippets) {
    const chosen = new Int32Array(features.values.length).map((_, i) =>
      features.get(i) * settings.detail * (0.6 + 0.4 * care.get(i)) > level ? 1 : 0,
    );
    const parts = connectedParts(chosen, features.columns, features.cell, 6);
    const wanted = new Set(parts.labels.filter((_, i) => chosen[i] === 1));
    for (const piece of cutOut(parts, picture, 1)) {
      if (!wanted.has(piece.label) || piece.area > LARGEST_ACCENT) continue;
      collage.inlay(piece.rings, paperFor(piece.colour, random));
    }
  }
  return collage.finish();
}

/** Sorts the picture into a few colours, and keeps the shapes that matter most. */
function mainShapes({ study, settings, random }: Commission): Partition {
  const flat = flatten(study.picture, 46 * settings.brush_size, 0.3).mapChannels((channel) =>
    channel.blur(3),
  );
  const palette = findPalette(flat, 22, random);
  const { columns, cell, values } = flat.red;
  const choices = new Int32Array(values.length).map((_, i) => nearestColour(palette, flat.get(i)));
  const count = Math.round((170 * settings.detail) / settings.brush_size);
  return mergeRegions(
    connectedParts(choices, columns, cell, 10),
    study.picture,
    count,
    (a, b, border) => {
      // A long thin strip along an edge is only the blur between two colours.
      const thickness = Math.min(a.area, b.area) / border;
      const face = Math.min(
        study.care.at(a.centre.x, a.centre.y),
        study.care.at(b.centre.x, b.centre.y),
      );
      return lossOfColour(a, b) * Math.min(1, thickness / 5) ** 3 * (1 - 0.9 * face);
    },
  );
}

interface Piece extends Region {
  label: number;
  rings: Point[][];
}

/** Cuts along borders in short straight snips. Large pieces come first, to lie underneath. */
function cutOut(parts: Partition, picture: Picture, tolerance: number): Piece[] {
  const { rings } = traceBorders(parts, (arc) =>
    simplifyLine(smoothLine(arc, tolerance * 3), tolerance),
  );
  return describeRegions(parts, picture)
    .map((region, label) => ({ ...region, label, rings: rings[label] ?? [] }))
    .sort((a, b) => b.area - a.area);
}

/** Painted paper is cleaner and brighter than life, and no two sheets quite match. */
function paperFor(colour: Rgb, random: Random): Rgb {
  const seen = sunlit(toTint(colour), 0.05);
  return fromTint({
    lightness: 0.11 + seen.lightness * 0.92 + jitter(random, 0.035),
    chroma: seen.chroma * 1.3,
    hue: seen.hue + jitter(random, 8),
  });
}

/** Two curved cuts that meet in a point at each end. */
function leafAround(spine: Point[], width: number): Point[] {
  const edge = (side: number): Point[] =>
    spine.map((point, i) => {
      const before = spine[i - 1] ?? point;
      const after = spine[i + 1] ?? point;
      const heading = Math.atan2(after.y - before.y, after.x - before.x);
      return step(
        point,
        heading + Math.PI / 2,
        side * width * Math.sin((Math.PI * i) / (spine.length - 1)),
      );
    });
  return [...edge(1), ...edge(-1).slice(1, -1).reverse()];
}
