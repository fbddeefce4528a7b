import { type Point, smoothLine, step } from '../geometry';
import { Field } from './field';
import type { Structure } from './flow';

/** A line that someone drawing the picture would make. */
export interface Contour {
  points: Point[];
  /** From 0 for the faintest edge to 1 for the boldest. */
  strength: number;
}

const STRIDE = 4;
const FEWEST_POINTS = 5;
const MOST_POINTS = 110;

/** Walks along the ridges of edge strength. The lines that say most about the picture come first. */
export function traceContours(structure: Structure, care: Field): Contour[] {
  const cosine = structure.cosine.blur(3);
  const sine = structure.sine.blur(3);
  const edges = structure.energy.map(Math.sqrt);
  const clutter = edges.blur(22);
  const bold = Math.max(0.12, edges.quantile(0.985));
  const faintest = Math.max(0.024, bold * 0.055);
  const taken = new Field(edges.size, edges.cell);
  const { width, height } = edges.size;

  const directionAt = ({ x, y }: Point): number =>
    (Math.atan2(sine.at(x, y), cosine.at(x, y)) + Math.PI) / 2;

  function walk(start: Point, firstHeading: number): Point[] {
    const points: Point[] = [];
    let heading = firstHeading;
    let point = start;
    while (points.length < MOST_POINTS) {
      point = climbRidge(edges, step(point, heading, STRIDE), heading);
      const { x, y } = point;
      if (x < 0 || y < 0 || x > width || y > height) break;
      if (edges.at(x, y) < faintest || taken.get(taken.indexAt(x, y))) break;
      const turn = Math.atan(Math.tan(directionAt(point) - heading));
      if (Math.abs(turn) > 0.6) break;
      heading += turn;
      points.push(point);
      if (points.length > 8 && Math.abs(x - start.x) + Math.abs(y - start.y) < STRIDE) break;
    }
    return points;
  }

  const found: (Contour & { worth: number })[] = [];
  for (const start of strongestFirst(edges, faintest * 1.6)) {
    if (taken.get(taken.indexAt(start.x, start.y))) continue;
    const heading = directionAt(start);
    const points = [...walk(start, heading + Math.PI).reverse(), start, ...walk(start, heading)];
    if (points.length < FEWEST_POINTS) continue;
    let strength = 0;
    let worth = 0;
    for (const { x, y } of points) {
      for (let dy = -4; dy <= 4; dy += 4) {
        for (let dx = -4; dx <= 4; dx += 4) taken.values[taken.indexAt(x + dx, y + dy)] = 1;
      }
      strength += edges.at(x, y) / bold / points.length;
      // An edge on its own says more than an equal one among leaves or fur.
      worth += (edges.at(x, y) * (1 + 0.25 * care.at(x, y))) / (clutter.at(x, y) + bold * 0.25);
    }
    const standsOut = worth / points.length;
    // A faint edge still counts if it is long.
    if (standsOut < (points.length > 30 ? 0.18 : 0.3)) continue;
    found.push({
      points: smoothLine(points, 4),
      strength: Math.min(1, 0.5 * strength + 0.3 * standsOut),
      worth: standsOut * (0.35 + Math.min(1, strength)) * Math.sqrt(points.length),
    });
  }
  return found.sort((a, b) => b.worth - a.worth);
}

/** Slides a point sideways towards the crest of the edge that it is following. */
function climbRidge(edges: Field, point: Point, heading: number): Point {
  const left = step(point, heading - Math.PI / 2, 3);
  const right = step(point, heading + Math.PI / 2, 3);
  const a = edges.at(left.x, left.y);
  const b = edges.at(right.x, right.y);
  return step(point, heading + Math.PI / 2, (2.5 * (b - a)) / (a + b + 1e-6));
}

/** The cells that stand above their neighbours on either side. */
function strongestFirst(edges: Field, least: number): Point[] {
  const { columns, cell } = edges;
  const peaks: number[] = [];
  edges.values.forEach((value, i) => {
    if (value < least) return;
    const beside = Math.max(edges.get(i - 1), edges.get(i + 1));
    if (value >= Math.max(beside, edges.get(i - columns), edges.get(i + columns))) peaks.push(i);
  });
  return peaks
    .sort((a, b) => edges.get(b) - edges.get(a))
    .map((i) => ({ x: ((i % columns) + 0.5) * cell, y: (Math.floor(i / columns) + 0.5) * cell }));
}

/** The most telling contours, up to a total length in pixels, so that a busy picture stays airy. */
export function leadingContours(contours: Contour[], length: number): Contour[] {
  let total = 0;
  return contours.filter(({ points }) => {
    total += points.length * STRIDE;
    return total <= length;
  });
}
