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

const span = { left: 0.5, right: 0.5 };

/** Narrows the span of a row to where `atLeft + x * slope` is not negative. */
function keepPositive(atLeft: number, slope: number): void {
  if (slope > 0) span.left = Math.max(span.left, -atLeft / slope);
  else if (slope < 0) span.right = Math.min(span.right, -atLeft / slope);
  else if (atLeft < 0) span.right = -1;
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
  const reachY = radius * Math.max(Math.abs(entry.x), Math.abs(exit.x)) * 1.1 + 1;
  const top = Math.max(0, Math.min(from.y, to.y) - reachY) | 0;
  const bottom = Math.min(height - 1, Math.max(from.y, to.y) + reachY) | 0;
  let { count } = footprint;
  for (let y = top; y <= bottom && count < CAPACITY - width; y++) {
    const sideAtLeft = (y - from.y) * normalY - from.x * normalX;
    const pastAtLeft = (y - from.y) * entry.y - from.x * entry.x;
    const beyondAtLeft = (y - to.y) * exit.y - to.x * exit.x;
    span.left = 0;
    span.right = width - 1;
    keepPositive(radius - sideAtLeft, -normalX);
    keepPositive(radius + sideAtLeft, normalX);
    keepPositive(pastAtLeft, entry.x);
    keepPositive(-beyondAtLeft - 1e-7, -exit.x);
    const right = Math.max(-1, Math.floor(span.right)) | 0;
    for (let x = Math.min(width, Math.ceil(span.left)) | 0; x <= right; x++) {
      const past = pastAtLeft + x * entry.x;
      const beyond = beyondAtLeft + x * exit.x;

      pixels[count] = y * width + x;
      along[count] = travelled + (length * past) / (past - beyond);
      across[count++] = sideAtLeft + x * normalX;
    }
  }
  footprint.count = count;
}
