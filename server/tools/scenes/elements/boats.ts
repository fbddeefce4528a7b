import { fade, type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, lerp, type Point, series } from '../studio/geometry';

/** A small open boat on its broken reflection. `size` is half its length. */
export function skiff(easel: Easel, at: Point, size: number, hull: Ramp): void {
  const { chance } = easel;
  easel.placed(at, size, () => {
    series(14, (share) =>
      easel.dab(
        [chance.spread(0.25), share * 0.45],
        lerp(0.85, 0.3, share),
        0.022,
        fade(tone(hull, 0.1), 0.6 - share * 0.35),
      ),
    );
    const sheer = series(12, (share) =>
      along(
        [
          [-0.95, -0.25],
          [0, -0.19],
          [1.05, -0.34],
        ],
        share,
      ),
    );
    easel.shape([...sheer, [0.3, -0.33], [-0.6, -0.32]], tone(hull, 0.1));
    easel.shape(
      [...sheer, [0.92, -0.12], [0.7, 0.02], [0, 0.05], [-0.84, 0.02]],
      easel.gradient([0, 0.08], [0, -0.3], hull),
    );
    easel.line(sheer, 0.035, '#f7e8cf');
    series(7, () =>
      easel.dab(
        [chance.spread(1.3), chance.between(0.04, 0.12)],
        0.25,
        0.008,
        fade('#fff4e0', 0.6),
      ),
    );
  });
}

export function sailingBoat(easel: Easel, at: Point, size: number, hull: Ramp, cloth: Ramp): void {
  const curve = (...points: Point[]): Point[] => series(14, (share) => along(points, share));
  easel.placed(at, size, () => {
    series(26, (share) =>
      easel.dab(
        [easel.chance.spread(0.25), 0.3 + share * 1.3],
        lerp(0.6, 0.08, share),
        0.014,
        fade(tone(cloth, 0.6), 0.45),
      ),
    );
    const main: Point[] = [...curve([0.08, -2.6], [-0.58, -1.5], [-0.92, -0.5]), [0.08, -0.42]];
    easel.shape(main, easel.gradient([0.2, -1], [-0.8, -1.3], cloth));
    easel.within(main, () =>
      series(6, (share) =>
        easel.line(
          [
            [0.1, -0.7 - share * 1.5],
            [-1, -0.85 - share * 1.5],
          ],
          0.008,
          fade(tone(cloth, 0), 0.5),
        ),
      ),
    );
    easel.shape(
      [
        ...curve([0.14, -2.35], [0.76, -1.3], [1.04, -0.38]),
        ...curve([0.22, -0.44], [0.3, -1.3], [0.14, -2.35]),
      ],
      easel.gradient([0.1, -0.8], [0.85, -1.1], cloth),
    );
    easel.line(
      [
        [0.1, -2.78],
        [0.1, -0.2],
      ],
      0.03,
      '#3a2a38',
    );
    easel.line(
      [
        [0.1, -0.41],
        [-0.96, -0.49],
      ],
      0.028,
      '#3a2a38',
    );
    easel.blade([0.1, -2.74], Math.PI, 0.32, 0.07, '#d8453a', 0.1);
    easel.dab([-0.62, -0.31], 0.06, 0.11, '#2f2a48');
    easel.dab([-0.62, -0.44], 0.038, 0.04, '#2f2a48');
  });
  skiff(easel, at, size, hull);
}
