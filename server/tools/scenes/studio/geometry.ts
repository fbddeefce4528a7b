export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];
/** Gives y for any x. */
export type Contour = (x: number) => number;

export const TURN = Math.PI * 2;

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`. */
export function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** A smooth curve through evenly spaced values, read at a share from 0 to 1. */
export function spline(values: readonly number[], share: number): number {
  const place = clamp(share) * (values.length - 1);
  const index = Math.floor(place);
  const t = place - index;
  const at = (step: number): number => values[clamp(index + step, 0, values.length - 1)] ?? 0;
  const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** The point a share of the way along a smooth curve through `points`. */
export function along(points: readonly Point[], share: number): Point {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [spline(xs, share), spline(ys, share)];
}

/** Makes `count` things, telling each its share from 0 to 1 of the series. */
export function series<T>(count: number, make: (share: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index / Math.max(1, count - 1), index));
}

export function polar([x, y]: Point, angle: number, distance: number): Point {
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}
