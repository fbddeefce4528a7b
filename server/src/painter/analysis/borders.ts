import type { Point } from '../geometry';
import type { Partition } from './patches';

export interface Borders {
  /** For each part, its outer boundary (clockwise, first) and then any holes (anticlockwise). */
  rings: Point[][][];
  /** Each stretch of border between two junctions, once. */
  arcs: Point[][];
}

/** East, south, west, north. */
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

/**
 * Turns a partition into outlines. Each stretch of border passes through `refine` once and is
 * shared by the parts on both sides, so however it is smoothed they still fit together exactly.
 * `refine` must keep the two ends.
 */
export function traceBorders(partition: Partition, refine: (arc: Point[]) => Point[]): Borders {
  const { labels, count, columns, cell } = partition;
  const rows = labels.length / columns;
  const labelAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= columns || y >= rows ? -1 : (labels[y * columns + x] ?? -1);
  /** The label on the right of someone who leaves corner (x, y) with a heading. */
  const onRight = (x: number, y: number, heading: number): number =>
    labelAt(heading === 0 || heading === 3 ? x : x - 1, heading < 2 ? y : y - 1);
  const isJunction = (x: number, y: number): boolean => {
    if (x % columns === 0 && y % rows === 0) return true;
    let borders = 0;
    for (let h = 0; h < 4; h++) if (onRight(x, y, h) !== onRight(x, y, (h + 3) % 4)) borders++;
    return borders > 2;
  };

  const refined = new Map<string, Point[]>();
  const keyOf = (arc: Point[]): string => JSON.stringify(arc.slice(0, 2));
  function shared(arc: Point[]): Point[] {
    const fromOtherSide = refined.get(keyOf(arc.toReversed()));
    if (fromOtherSide) return fromOtherSide.toReversed();
    const line = refine(arc);
    refined.set(keyOf(arc), line);
    return line;
  }

  const walked = new Uint8Array(labels.length);
  function traceRing(startX: number, startY: number, label: number): Point[] {
    const corners: Point[] = [];
    const junctions: number[] = [];
    let [x, y, heading] = [startX, startY, 0];
    do {
      if (heading === 0) walked[y * columns + x] = 1;
      if (isJunction(x, y)) junctions.push(corners.length);
      corners.push({ x: x * cell, y: y * cell });
      x += DX[heading] ?? 0;
      y += DY[heading] ?? 0;
      if (onRight(x, y, heading) !== label) heading = (heading + 1) % 4;
      else if (onRight(x, y, (heading + 3) % 4) === label) heading = (heading + 3) % 4;
    } while (x !== startX || y !== startY || heading !== 0);

    // An island has no junction; both sides agree to start at its top left corner.
    if (junctions.length === 0) junctions.push(topLeftOf(corners));
    const twice = [...corners, ...corners];
    return junctions.flatMap((from, i) => {
      const to = junctions[i + 1] ?? (junctions[0] ?? 0) + corners.length;
      return shared(twice.slice(from, to + 1)).slice(0, -1);
    });
  }

  const rings = Array.from({ length: count }, (): Point[][] => []);
  labels.forEach((label, i) => {
    if (walked[i] || (i >= columns && labels[i - columns] === label)) return;
    rings[label]?.push(traceRing(i % columns, Math.floor(i / columns), label));
  });
  return { rings, arcs: [...refined.values()] };
}

function topLeftOf(corners: Point[]): number {
  const rank = corners.map(({ x, y }) => y * 1e5 + x);
  return rank.indexOf(rank.reduce((a, b) => Math.min(a, b)));
}
