import { distance, type Point, type Size } from '../geometry';

/** The largest mark, in pixels. Anything beyond it is left unpainted. */
const CAPACITY = 1 << 19;

/** The pixels that a mark touches, and where in the mark each one lies. */
export interface Footprint {
  count: number;
  length: number;
  pixels: Int32Array;
  /** Distance from the start of the mark. */
  along: Float32Array;
  /** Signed distance from its centre line. */
  across: Float32Array;
}

// Marks are made one at a time, tens of thousands to a painting, so they share their storage.
const footprint: Footprint = {
  count: 0,
  length: 0,
  pixels: new Int32Array(CAPACITY),
  along: new Float32Array(CAPACITY),
  across: new Float32Array(CAPACITY),
};

/** Finds the pixels within `radius` of a path. The result is valid until the next call. */
export function footprintOf(path: readonly Point[], radius: number, size: Size): Footprint {
  footprint.count = 0;
  footprint.length = 0;
  for (let i = 1; i < path.length; i++) {
    const from = path[i - 1];
    const to = path[i];
    if (!from || !to || distance(from, to) < 1e-3) continue;
    const entry = direction(path[i - 2] ?? from, from, to);
    const exit = direction(from, to, path[i + 1] ?? to);
    addStretch(from, to, entry, exit, radius, size);
    footprint.length += distance(from, to);
  }
  return footprint;
}

/** The unit vector along a path as it passes through a point. */
function direction(before: Point, point: Point, after: Point): Point {
  const arriving = distance(before, point) || 1;
  const leaving = distance(point, after) || 1;
  const x = (point.x - before.x) / arriving + (after.x - point.x) / leaving;
  const y = (point.y - before.y) / arriving + (after.y - point.y) / leaving;
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: x / length, y: y / length };
}

/** Neighbouring stretches meet at a mitre, so no pixel is missed or painted twice. */
function addStretch(
  from: Point,
  to: Point,
  entry: Point,
  exit: Point,
  radius: number,
  { width, height }: Size,
): void {
  const { pixels, along, across, length: travelled } = footprint;
  const length = distance(from, to);
  const normalX = (from.y - to.y) / length;
  const normalY = (to.x - from.x) / length;
  const reachX = radius * Math.max(Math.abs(entry.y), Math.abs(exit.y)) * 1.1 + 1;
  const reachY = radius * Math.max(Math.abs(entry.x), Math.abs(exit.x)) * 1.1 + 1;
  const left = Math.max(0, Math.min(from.x, to.x) - reachX) | 0;
  const right = Math.min(width - 1, Math.max(from.x, to.x) + reachX) | 0;
  const top = Math.max(0, Math.min(from.y, to.y) - reachY) | 0;
  const bottom = Math.min(height - 1, Math.max(from.y, to.y) + reachY) | 0;
  let { count } = footprint;
  for (let y = top; y <= bottom && count < CAPACITY - width; y++) {
    const sideAtLeft = (y - from.y) * normalY - from.x * normalX;
    const pastAtLeft = (y - from.y) * entry.y - from.x * entry.x;
    const beyondAtLeft = (y - to.y) * exit.y - to.x * exit.x;
    for (let x = left; x <= right; x++) {
      const side = sideAtLeft + x * normalX;
      if (side > radius || side < -radius) continue;
      const past = pastAtLeft + x * entry.x;
      const beyond = beyondAtLeft + x * exit.x;
      if (past < 0 || beyond >= 0) continue;
      pixels[count] = y * width + x;
      along[count] = travelled + (length * past) / (past - beyond);
      across[count++] = side;
    }
  }
  footprint.count = count;
}
