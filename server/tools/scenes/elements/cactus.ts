import { type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, type Point, series, spline } from '../studio/geometry';

const LIMBS: readonly (readonly Point[])[] = [
  [
    [0, -0.33],
    [-0.12, -0.37],
    [-0.17, -0.5],
    [-0.165, -0.68],
  ],
  [
    [0, -0.46],
    [0.11, -0.49],
    [0.16, -0.62],
    [0.15, -0.82],
  ],
  [
    [0, 0],
    [-0.008, -0.35],
    [0.004, -0.7],
    [0, -1],
  ],
];
const GIRTH = [0.07, 0.08, 0.088, 0.09, 0.09, 0.088, 0.08, 0.066];

/** A ribbed saguaro with two arms. */
export function saguaro(easel: Easel, at: Point, height: number, ramp: Ramp): void {
  easel.placed(at, height * easel.light, () => {
    for (const limb of LIMBS) {
      series(9, (across, rib) => {
        const spine = series(24, (share): Point => {
          const [x, y] = along(limb, share);
          const dome = share === 1 ? 0.45 : 1;
          return [
            x + (across - 0.5) * spline(GIRTH, share) * dome,
            y + (across - 0.5) * (1 - share) ** 3 * Math.sign(x) * 0.07,
          ];
        });
        easel.line(spine, 0.018, tone(ramp, 0.1 + across * 0.75 - (rib % 2) * 0.22));
      });
    }
  });
}
