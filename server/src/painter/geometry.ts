export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export function clamp(value: number, low = 0, high = 1): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

/** `clamp` to 0–1 without a branch, for loops over pixels, where branches are mispredicted. */
export function saturate(value: number): number {
  return (Math.abs(value) - Math.abs(value - 1) + 1) / 2;
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Eases from 0 at `low` to 1 at `high`. */
export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low));
  return t * t * (3 - 2 * t);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function step(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** Relaxes a line towards a gentle curve. Its ends stay where they are. */
export function smoothLine(line: readonly Point[], passes: number): Point[] {
  const relax = (values: number[]): Float64Array => {
    const result = Float64Array.from(values);
    for (let pass = 0; pass < passes; pass++) {
      for (let i = 1; i < result.length - 1; i++) {
        result[i] = ((result[i - 1] ?? 0) + 2 * (result[i] ?? 0) + (result[i + 1] ?? 0)) / 4;
      }
    }
    return result;
  };
  const xs = relax(line.map(({ x }) => x));
  const ys = relax(line.map(({ y }) => y));
  return line.map((_, i) => ({ x: xs[i] ?? 0, y: ys[i] ?? 0 }));
}

/** Douglas–Peucker: drops the points that lie within `tolerance` of a straight cut. */
export function simplifyLine(line: readonly Point[], tolerance: number): Point[] {
  const first = line[0];
  const last = line.at(-1);
  if (!first || !last || line.length < 3) return [...line];
  const span = distance(first, last);
  let furthest = 0;
  let split = 0;
  line.forEach((point, i) => {
    const cross =
      (point.x - first.x) * (last.y - first.y) - (point.y - first.y) * (last.x - first.x);
    const offset = span > 0 ? Math.abs(cross) / span : distance(point, first);
    if (offset > furthest) {
      furthest = offset;
      split = i;
    }
  });
  if (furthest <= tolerance) return [first, last];
  return [
    ...simplifyLine(line.slice(0, split + 1), tolerance).slice(0, -1),
    ...simplifyLine(line.slice(split), tolerance),
  ];
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxOf(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}
