import { traceBorders } from '../analysis/borders';
import { flatten } from '../analysis/flatten';
import { findPalette, nearestColour } from '../analysis/palette';
import { connectedParts } from '../analysis/patches';
import { describeRegions, lossOfColour, mergeRegions } from '../analysis/regions';
import { difference, fromTint, mix, type Rgb, sunlit, toTint } from '../colour';
import { type Point, simplifyLine, smoothLine, step } from '../geometry';
import { mismatch, scatter, strokePath } from '../marks/placement';
import { between, jitter, type Random } from '../random';
import { Collage } from '../surfaces/collage';
import type { Sheet } from '../surfaces/sheet';
import type { Commission } from './style';

/** Snippets are added where the large shapes have left out something this different. */
const SNIPPETS = [
  { width: 17, length: 130, spacing: 52, wrongBy: 0.1 },
  { width: 7.5, length: 64, spacing: 20, wrongBy: 0.2 },
];

/** Shapes cut with scissors from a few coloured papers, and layered so that they cast shadows. */
export function cutPaper({ study, settings, random, progress }: Commission): Sheet {
  const { size, coarse } = study;
  const flat = flatten(coarse, 70 * settings.brush_size, 0.5).mapChannels((channel) =>
    channel.blur(4),
  );
  const palette = findPalette(flat, 16, random);
  const { columns, cell, values } = flat.red;
  const choices = new Int32Array(values.length).map((_, i) => nearestColour(palette, flat.get(i)));
  const count = Math.round((150 * settings.detail) / settings.brush_size);
  const shapes = mergeRegions(
    connectedParts(choices, columns, cell, 10),
    coarse,
    count,
    (a, b, border) =>
      // A long thin strip along an edge is only the blur between two colours.
      lossOfColour(a, b) * Math.min(1, Math.min(a.area, b.area) / border / 5) ** 2,
  );
  const { rings } = traceBorders(shapes, (arc) => simplifyLine(smoothLine(arc, 10), 2.6));
  progress(0.4);

  const collage = new Collage(size);
  const pieces = describeRegions(shapes, coarse).map((region, i) => ({
    ...region,
    rings: rings[i] ?? [],
  }));
  for (const piece of pieces.sort((a, b) => b.area - a.area)) {
    collage.paste(piece.rings, paperFor(piece.colour, random));
  }
  progress(0.7);

  const softened = flatten(coarse, 14, 0.5);
  for (const snippet of SNIPPETS) {
    for (const point of scatter(size, snippet.spacing * settings.brush_size, random)) {
      const colour = softened.at(point);
      const stock = mix(palette[nearestColour(palette, colour)] ?? colour, colour, 0.5);
      const paper = paperFor(stock, random);
      const gain = mismatch(collage.sheet, softened, point) - difference(paper, colour);
      if (gain * settings.detail < snippet.wrongBy) continue;
      const length = snippet.length * settings.brush_size * between(random, 0.7, 1.3);
      const spine = strokePath(point, softened, study.flow, {
        length,
        tolerance: 0.16,
        bend: 0.8,
        slant: 0,
      });
      if (spine.length < 5) continue;
      const width = snippet.width * settings.brush_size * (0.3 + spine.length / 12);
      collage.paste([leafAround(spine, width)], paper);
    }
  }
  return collage.finish();
}

/** Dyed paper is cleaner and brighter than life, and no two sheets quite match. */
function paperFor(colour: Rgb, random: Random): Rgb {
  const seen = sunlit(toTint(colour), 0.05);
  return fromTint({
    lightness: 0.15 + seen.lightness * 0.86 + jitter(random, 0.025),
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
