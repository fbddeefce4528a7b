import { fade, type Ramp, sample, tone } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import {
  along,
  type Box,
  type Contour,
  ease,
  lerp,
  type Point,
  series,
  spline,
  TURN,
} from '../studio/geometry';

export interface Hill {
  /** Heights of the skyline at even steps from the left edge to the right. */
  crest: readonly number[];
  ramp: Ramp;
  /** How far below the crest the slope has turned to shadow. */
  depth?: number;
  /** The length of the grass at the foot of the slope; none when left out. */
  grass?: number;
  /** The sideways lean of ploughed or planted rows; none when left out. */
  furrows?: number;
  rough?: number;
}

/** Paints a slope down to the bottom edge, and returns its skyline for placing things on it. */
export function hill(
  easel: Easel,
  { crest, ramp, depth = 200, grass, furrows, rough = 2 }: Hill,
): Contour {
  const { chance, light } = easel;
  const offset = chance.between(0, 99);
  const smooth = series(SIDE + 1, (share) => spline(crest, share));
  const level = (x: number): number => smooth[Math.round(Math.min(SIDE, Math.max(0, x)))] ?? 0;
  const skyline: Contour = (x) => level(x) + chance.fractal(x / 90, offset, 4) * rough;
  const lightAt = (x: number, y: number): number => {
    const below = Math.max(0, y - level(x));
    const tilt =
      ((level(x + 50 + below * 0.5 * light) - level(x - 50 + below * 0.5 * light)) / 100) * light;
    const dapple = chance.fractal(x / 300 + offset, Math.sqrt(below + 12) / 3.4, 3);
    const fan = (x - 500 - (furrows ?? 0) * Math.sqrt(below) * 22) / (below + 130);
    const rows = furrows === undefined ? 0 : ease(-0.5, 0.5, Math.sin(fan * 46)) * 0.24 - 0.14;
    return (
      0.84 -
      Math.min(1.1, below / depth) * 0.52 +
      tilt * 0.5 +
      (ease(-0.3, 0.2, dapple) - 0.6) * 0.2 +
      rows
    );
  };
  const top = Math.min(...smooth) - rough * 2;
  const edges = series(SIDE * 2 + 1, (share) => skyline(share * SIDE));
  easel.shade([0, top, SIDE, SIDE], (x, y) => {
    const below = y - (edges[Math.round(x * 2)] ?? 0);
    return below < -1 ? undefined : [sample(ramp, lightAt(x, y)), ease(-1, 0.5, below)];
  });
  if (grass) {
    const tufts = ((SIDE - top) * 620) / grass;
    for (let tuft = 0; tuft < tufts; tuft++) {
      const near = (tuft / tufts) ** 1.7;
      const x = chance.between(0, SIDE);
      const y = lerp(skyline(x) + 2, SIDE + grass, near);
      const length = grass * lerp(0.16, 1, near) * chance.between(0.5, 1.2);
      const angle = -TURN / 4 + chance.noise(x / 130, y / 70) * 0.4 + chance.spread(0.4);
      easel.blade(
        [x, y],
        angle,
        length,
        0.8 + length * 0.07,
        tone(ramp, lightAt(x, y) + 0.04 + chance.spread(0.24)),
        0.12,
      );
    }
  }
  return skyline;
}

/** Calls `plant` from far to near on ground that runs from `skyline` to `front`. */
export function scatter(
  easel: Easel,
  skyline: Contour,
  front: number,
  count: number,
  plant: (at: Point, near: number) => void,
  crowding = 2,
): void {
  series(count, (share) => {
    const x = easel.chance.between(-20, SIDE + 20);
    const near = share ** crowding;
    plant([x, lerp(skyline(x) + 3, front, near)], near);
  });
}

/** A track that widens from `course`'s first point to `width` at its last. */
export function path(easel: Easel, course: readonly Point[], width: number, ramp: Ramp): void {
  const { chance } = easel;
  const [[, far], [, near]] = [along(course, 0), along(course, 1)];
  const across = (share: number, side: number): Point => {
    const [x, y] = along(course, share);
    const half = lerp(3, width / 2, ((y - far) / (near - far)) ** 1.2);
    return [x + side * half * (1 + chance.fractal(share * 30, side) * 0.1), y + side * half * 0.06];
  };
  const outline = [
    ...series(200, (share) => across(share, -1)),
    ...series(200, (share) => across(1 - share, 1)),
  ];
  easel.shape(outline, easel.gradient([0, near + (near - far)], [0, far], ramp));
  easel.within(outline, () =>
    series(900, (share) => {
      const size = 1 + share ** 2 * width * chance.between(0.01, 0.09);
      const paint = fade(tone(ramp, 0.9 - share * 0.4 + chance.spread(0.6)), 0.55);
      easel.dab(across(share, chance.between(-1, 1)), size, size * 0.18, paint);
    }),
  );
}

/** Long blades rooted in a box, for a foreground or a bank. */
export function grasses(
  easel: Easel,
  [left, top, right, bottom]: Box,
  count: number,
  length: number,
  ramp: Ramp,
): void {
  const { chance } = easel;
  series(count, (share) => {
    const root: Point = [chance.between(left, right), lerp(top, bottom, share)];
    const size = length * chance.between(0.4, 1);
    const paint = easel.gradient(
      root,
      [root[0], root[1] - size],
      `${tone(ramp, 0.1)} ${tone(ramp, chance.between(0.3, 1))}`,
    );
    easel.blade(
      root,
      -TURN / 4 + chance.spread(0.55),
      size,
      1 + size * 0.035,
      paint,
      chance.spread(0.25),
    );
  });
}

/** A faceted boulder resting on `at`. */
export function rock(easel: Easel, at: Point, size: number, ramp: Ramp, tall = 0.7): void {
  const { chance } = easel;
  const rim = series(9, (share): Point => {
    const reach = chance.between(0.8, 1.1);
    return [Math.cos(share * Math.PI) * reach, -Math.sin(share * Math.PI) * reach * tall];
  });
  const outline: Point[] = [...rim, [-0.5, 0.1], [0.4, 0.12]];
  easel.placed(at, size * easel.light, () => {
    easel.shape(outline, easel.gradient([-0.4, 0.2], [0.7, -tall * 1.8], ramp));
    easel.within(outline, () =>
      series(26, () => {
        const [x, y] = [chance.between(-1, 1), -chance.next() * tall];
        const facet = series(
          4,
          (_, corner): Point => [
            x + Math.cos(corner * 1.6 + chance.spread(0.7)) * 0.34,
            y + Math.sin(corner * 1.6 + chance.spread(0.7)) * 0.26,
          ],
        );
        easel.shape(facet, tone(ramp, 0.12 + x * 0.28 - (y / tall) * 0.6 + chance.spread(0.22)));
      }),
    );
  });
}

/** The shadow of something `size` wide standing on `at`, thrown away from the light. */
export function shadow(easel: Easel, [x, y]: Point, size: number, colour = '#1c3440'): void {
  const { chance } = easel;
  series(46, () => {
    const reach = chance.between(-0.3, 1.3) * size;
    const at: Point = [x - easel.light * reach, y + reach * 0.1 + chance.spread(size * 0.13)];
    easel.dab(at, size * 0.3, size * 0.035, fade(colour, 0.12));
  });
}
