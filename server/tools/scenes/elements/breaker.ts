import { blend, fade, type Ramp, sample, tone } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import { along, ease, lerp, type Point, polar, series, spline, TURN } from '../studio/geometry';
import { clump } from './foliage';
import { spray } from './water';

const FOAM = '#4c8cb0 #a4d0dc #f0f6ee #fffcf0 #ffffff';
/** The back of the wave and its hollow face, both from the foot to the tip of the lip. */
const BACK: readonly Point[] = [
  [-1.7, 0],
  [-1.1, -0.3],
  [-0.68, -0.72],
  [-0.25, -0.98],
  [0.16, -0.97],
  [0.44, -0.78],
  [0.5, -0.55],
];
const FACE: readonly Point[] = [
  [1.5, 0.05],
  [0.5, -0.04],
  [0.02, -0.22],
  [-0.1, -0.5],
  [0.08, -0.7],
  [0.32, -0.68],
  [0.48, -0.55],
];

/** A wave `height` tall, curling to the right from its foot at `at`. */
export function breaker(easel: Easel, at: Point, height: number, water: Ramp): void {
  const { chance } = easel;
  const surface = (across: number, up: number): Point => {
    const [back, face] = [along(BACK, up), along(FACE, up)];
    const sag = Math.sin(across * Math.PI) * (1 - up) ** 4 * 0.4;
    return [
      at[0] + lerp(back[0], face[0], across) * height,
      at[1] + (lerp(back[1], face[1], across) + sag) * height,
    ];
  };
  const outline = [
    ...series(50, (up) => surface(0, up)),
    ...series(50, (up) => surface(1, 1 - up)),
    ...series(20, (across) => surface(1 - across, 0)),
  ];
  easel.shape(outline, easel.gradient(at, [at[0], at[1] - height * 1.6], water));
  series(Math.round(height * 3), () => {
    const [across, start] = [chance.next(), chance.between(-0.1, 0.85)];
    const lit =
      0.1 +
      start * 0.6 +
      across ** 3 * 0.35 +
      chance.noise(across * 11, start) * 0.14 +
      chance.spread(0.1);
    easel.stroke(
      series(4, (step) => surface(across, Math.max(0, start) + step * 0.2)),
      [0, height * 0.022, 0],
      fade(tone(water, lit), 0.8),
    );
  });
  series(Math.round(height / 7), () => {
    const [across, start] = [chance.next(), chance.between(0, 0.6)];
    const vein = series(7, (step) =>
      surface(
        across + chance.noise(across * 5, (start + step * 0.3) * 9) * 0.035,
        start + step * 0.3,
      ),
    );
    easel.stroke(
      vein,
      [0, height * chance.between(0.002, 0.009), 0.6, height * 0.005, 0],
      fade('#e4f6ee', 0.7),
    );
  });
  series(110, (share) => {
    const up = lerp(0.2, 1, share ** 0.8);
    const size = height * lerp(0.012, 0.06, Math.sin(share * 2.5)) * chance.between(0.6, 1.2);
    const centre = surface(chance.next() * up ** 2.4 * 0.9, up);
    clump(easel, centre, [size * 1.15, size], FOAM, 1.5 + height * 0.006, 0.12);
    series(16, () => {
      const drop = chance.between(0.6, 2.6);
      easel.dab(
        polar(centre, chance.between(0, TURN), size * chance.between(1, 2.8)),
        drop,
        drop,
        fade('#fffcf0', 0.85),
      );
    });
  });
}

/** A low roller across the picture, its face marbled with foam that thins below the crest. */
export function roller(easel: Easel, crest: readonly number[], water: Ramp): void {
  const { chance } = easel;
  const heights = series(SIDE + 1, (share) => spline(crest, share));
  easel.shade([0, Math.min(...heights) - 20, SIDE, SIDE], (x, y) => {
    const below = y - (heights[Math.round(x)] ?? 0) + chance.fractal(x / 60, y / 40, 4) * 12;
    if (below < 0) return undefined;
    const lace = Math.abs(chance.fractal((x - below * 1.4) / 75, y / 38, 3));
    const thickness = 0.025 + Math.exp(-below / 24) * 0.55;
    const depths = sample(water, 0.72 - below / 190 - lace * 0.3);
    const froth = ease(thickness, thickness * 0.6, lace) * ease(210, 20, below);
    return [blend(depths, sample(FOAM, 0.8 - below / 130), froth), ease(0, 1.5, below)];
  });
  series(20, (share) =>
    spray(easel, [share * SIDE, spline(crest, share)], [40, chance.between(10, 70)], '#f4fcf4'),
  );
}
