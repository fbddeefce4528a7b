import { type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, lerp, type Point, polar, series, spline, TURN } from '../studio/geometry';
import { clump, crown } from './foliage';

/** A trunk or bough with a lit side and, when it is thick enough, furrowed bark. */
export function limb(
  easel: Easel,
  spine: readonly Point[],
  widths: readonly number[],
  bark: Ramp,
): void {
  const { chance, light } = easel;
  const girth = spline(widths, 0.4);
  easel.stroke(spine, widths, tone(bark, 0.15));
  const sunward = spine.map(
    ([x, y], index): Point => [x + light * spline(widths, index / (spine.length - 1)) * 0.24, y],
  );
  easel.stroke(
    sunward,
    widths.map((width) => width * 0.45),
    tone(bark, 0.55),
  );
  series(girth > 9 ? Math.round(girth * 5) : 0, () => {
    const [start, side] = [chance.between(0, 0.9), chance.between(-0.44, 0.44)];
    const ridge = series(3, (step): Point => {
      const [x, y] = along(spine, start + step * 0.12);
      return [x + side * spline(widths, start + step * 0.12) + chance.spread(1.2), y];
    });
    easel.stroke(
      ridge,
      [0, 1 + girth * 0.045, 0],
      tone(bark, 0.34 + side * light * 1.1 + chance.spread(0.3)),
    );
  });
}

export interface Tree {
  at: Point;
  /** Half the width of the crown, and the height of the whole tree. */
  size: Point;
  leaves: Ramp;
  bark: Ramp;
  /** The share of the height that is bare trunk. */
  clearance?: number;
  lean?: number;
  leaf?: number;
  clumps?: number;
  /** The height of a clump as a share of its width. */
  flatten?: number;
  /** The width of the trunk as a share of the tree's size. */
  stoutness?: number;
}

/** A broadleaf tree: clumps fill a dome, and boughs fork again and again to reach them. */
export function tree(easel: Easel, options: Tree): void {
  const {
    at,
    size,
    leaves,
    bark,
    clearance = 0.3,
    lean = 0,
    leaf = 4,
    clumps = 60,
    flatten = 0.62,
  } = options;
  const { chance, light } = easel;
  const { stoutness = 0.16 } = options;
  const [width, height] = size;
  const dome = height * (1 - clearance);
  const reach = Math.sqrt((width * dome) / clumps / flatten) * 0.95;
  const masses = series(clumps, (share, index) => {
    const out = Math.sqrt(share) * chance.between(0.85, 1.05);
    const [u, v] = [Math.cos(index * 2.4) * out, Math.sin(index * 2.4) * out];
    const centre: Point = [
      at[0] + lean + u * width,
      at[1] - height + dome * (0.66 + v * (v < 0 ? 0.62 : 0.3)),
    ];
    return { centre, lit: u * light * 0.17 - v * 0.15, inFront: chance.next() < 0.62 - v * 0.55 };
  });
  const paintMasses = (inFront: boolean): void => {
    for (const mass of masses
      .filter((each) => each.inFront === inFront)
      .sort((a, b) => b.centre[1] - a.centre[1])) {
      const span = reach * chance.between(0.75, 1.25);
      clump(
        easel,
        mass.centre,
        [span, span * flatten],
        leaves,
        leaf,
        mass.lit + (inFront ? 0.08 : -0.14),
      );
    }
  };
  const girth = (tips: number): number =>
    Math.sqrt(width * height) * stoutness * (tips / clumps) ** 0.56;
  /** Grows a bough that leaves `from` along `heading`, and bends towards the tips that it feeds. */
  const grow = (from: Point, heading: number, tips: Point[]): void => {
    const mean = (axis: 0 | 1): number =>
      tips.reduce((sum, tip) => sum + tip[axis], 0) / tips.length;
    const share = tips.length === 1 ? 1 : 0.44;
    const to: Point = [lerp(from[0], mean(0), share), lerp(from[1], mean(1), share)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const middle = polar(along([from, to], 0.34), heading, length * 0.18);
    if (tips.length > 1) fork(to, Math.atan2(to[1] - middle[1], to[0] - middle[0]), tips);
    const thickness = girth(tips.length);
    limb(
      easel,
      [polar(from, heading, -thickness * 0.5), middle, to],
      [thickness, thickness * 0.9, thickness * 0.76],
      bark,
    );
  };
  const fork = (from: Point, heading: number, tips: Point[]): void => {
    const bearing = ([x, y]: Point): number => Math.atan2(x - from[0], from[1] - y);
    const fanned = tips.toSorted((a, b) => bearing(a) - bearing(b));
    const split = Math.max(1, Math.floor(tips.length * chance.between(0.35, 0.65)));
    grow(from, heading, fanned.slice(0, split));
    grow(from, heading, fanned.slice(split));
  };
  paintMasses(false);
  const crotch: Point = [at[0] + lean * 0.4, at[1] - height * clearance * 0.62];
  const waist: Point = [at[0] + lean * 0.1, lerp(at[1], crotch[1], 0.5)];
  fork(
    crotch,
    Math.atan2(crotch[1] - waist[1], crotch[0] - waist[0]),
    masses.map(({ centre }) => centre),
  );
  limb(
    easel,
    [at, waist, crotch],
    [1.55, 1.05, 0.92, 0.86, 0.8].map((share) => share * girth(clumps)),
    bark,
  );
  paintMasses(true);
}

/** A small round tree for the middle distance. */
export function copse(easel: Easel, [x, y]: Point, size: number, ramp: Ramp): void {
  easel.line(
    [
      [x, y],
      [x, y - size],
    ],
    size * 0.14,
    tone(ramp, 0),
  );
  crown(easel, [x, y - size * 0.9], [size, size * 0.8], ramp, 1.3 + size * 0.035);
}

export function cypress(easel: Easel, [x, y]: Point, height: number, ramp: Ramp): void {
  const { chance, light } = easel;
  const girths = [0.1, 0.19, 0.18, 0.12, 0.01].map((share) => share * height);
  easel.stroke(
    [
      [x, y],
      [x, y - height],
    ],
    girths,
    tone(ramp, 0.08),
  );
  series(Math.round(60 + height * 4), (share) => {
    const side = chance.between(-0.5, 0.5);
    const root: Point = [x + side * spline(girths, 1 - share), y - (1 - share) * height * 0.95];
    const lit =
      0.34 +
      side * light * 0.8 +
      chance.noise(root[0] / 9, root[1] / 18) * 0.2 +
      chance.spread(0.12);
    easel.blade(
      root,
      -TURN / 4 + side * 0.4,
      4 + height * 0.05,
      1.2 + height * 0.011,
      tone(ramp, lit),
    );
  });
}

/** A fir in tiers of drooping boughs, optionally laden with snow. */
export function fir(easel: Easel, [x, y]: Point, height: number, ramp: Ramp, snow?: Ramp): void {
  const { chance, light } = easel;
  easel.stroke(
    [
      [x, y],
      [x, y - height],
    ],
    [height * 0.035, 0.4],
    tone(ramp, 0.05),
  );
  const boughs = Math.round(20 + height * 0.13);
  series(boughs, (share, index) => {
    const side =
      (index % 2 ? 1 : -1) * (index % 3 ? chance.between(0.7, 1.25) : chance.next() * 0.5);
    const length = height * lerp(0.23, 0.012, share);
    const root: Point = [x, y - height * lerp(0.15, 0.98, share)];
    const bough: Point[] = [
      root,
      [x + side * length * 0.5, root[1] + length * 0.38],
      [x + side * length, root[1] + length * 0.48],
    ];
    const lit = 0.26 + side * light * 0.24 + share * 0.12;
    easel.stroke(bough, [length * 0.2, length * 0.26, 0.3], tone(ramp, lit - 0.14));
    series(height > 70 ? Math.round(length * 0.7) + 3 : 0, (out) => {
      const paint = tone(ramp, lit + out * 0.3 + chance.spread(0.2));
      easel.blade(
        along(bough, out),
        TURN / 4 - side * chance.between(0.1, 1.1),
        3 + height * 0.026,
        1 + height * 0.003,
        paint,
      );
    });
    series(snow ? Math.round(5 + length * 0.35) : 0, (out) => {
      const size = 1 + length * chance.between(0.03, 0.09);
      const [u, v] = along(bough, 0.2 + out * 0.75);
      easel.dab(
        [u, v + chance.spread(size) - size * 0.6],
        size * 1.3,
        size * 0.65,
        tone(snow ?? ramp, lit + 0.1 + out * 0.25 + chance.spread(0.1)),
        side * 0.45,
      );
    });
  });
}
