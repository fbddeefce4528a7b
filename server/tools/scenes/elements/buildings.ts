import { fade, type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { lerp, type Point, series } from '../studio/geometry';
import { glow } from './sky';

export interface House {
  walls: Ramp;
  roof: Ramp;
  /** Lamplit windows. */
  lamps?: boolean;
  storeys?: number;
}

/** A house seen from a corner, its gable to the sun. `size` is about half its width. */
export function house(
  easel: Easel,
  at: Point,
  size: number,
  { walls, roof, lamps, storeys = 1 }: House,
): void {
  const eaves = -0.2 - storeys * 0.45;
  const ridge = eaves - 0.52;
  const window = (x: number, y: number): void => {
    if (lamps) glow(easel, [x, y], 0.45, '#ffb347', 0.7);
    easel.block([x - 0.095, y - 0.125, x + 0.095, y + 0.135], tone(walls, 0.9));
    easel.block([x - 0.07, y - 0.1, x + 0.07, y + 0.1], lamps ? '#ffd977' : '#2f3850');
    easel.block([x - 0.008, y - 0.1, x + 0.008, y + 0.1], tone(walls, 0.5));
  };
  easel.placed(at, size * easel.light, () => {
    easel.block(
      [-1, eaves, 0.16, 0.06],
      easel.gradient([0, eaves], [0, 0], `${tone(walls, 0)} ${tone(walls, 0.4)}`),
    );
    easel.shape(
      [
        [0.15, 0.06],
        [1, 0.03],
        [1, eaves],
        [0.58, ridge],
        [0.15, eaves],
      ],
      easel.gradient([0, 1], [0, ridge], walls),
    );
    easel.shape(
      [
        [-1.1, eaves + 0.05],
        [0.1, eaves + 0.07],
        [0.58, ridge - 0.04],
        [-0.68, ridge],
      ],
      easel.gradient([-1.4, eaves + 0.3], [0.2, ridge - 0.2], roof),
    );
    series(4, (share) => {
      const up = lerp(0.15, 0.85, share);
      const y = lerp(eaves + 0.05, ridge, up);
      easel.line(
        [
          [-1.08 + up * 0.42, y],
          [0.08 + up * 0.48, y],
        ],
        0.018,
        fade(tone(roof, 0), 0.35),
      );
    });
    easel.line(
      [
        [0.1, eaves + 0.07],
        [0.58, ridge - 0.02],
        [1.06, eaves + 0.05],
      ],
      0.06,
      tone(roof, 0.25),
    );
    easel.block([-0.42, ridge - 0.2, -0.26, ridge + 0.1], tone(walls, 0.25));
    easel.block([-0.32, ridge - 0.2, -0.24, ridge + 0.1], tone(walls, 0.9));
    series(storeys, (_, floor) => {
      for (const x of [-0.76, -0.1, 0.4, 0.76]) window(x, -0.35 - floor * 0.45);
    });
    easel.block([-0.53, -0.42, -0.33, 0.06], '#44323a');
  });
}

export function lighthouse(easel: Easel, at: Point, height: number): void {
  const tower: Point[] = [
    [-0.125, 0.02],
    [-0.075, -0.76],
    [0.075, -0.76],
    [0.125, 0.02],
  ];
  const rounded = (ramp: Ramp): ReturnType<Easel['gradient']> =>
    easel.gradient([-0.12, 0], [0.11, 0], ramp);
  const red = rounded('#5a2440 #8a2c3e #d9483a #f58358');
  easel.placed(at, height * easel.light, () => {
    easel.shape(tower, rounded('#7d7fa8 #a9a3c0 #fbe9d4 #fffaea'));
    easel.within(tower, () => {
      for (const y of [-0.2, -0.52])
        easel.stroke(
          [
            [-0.16, y],
            [0, y - 0.014],
            [0.16, y],
          ],
          [0.15, 0.15],
          red,
        );
    });
    for (const y of [-0.06, -0.39, -0.68]) easel.block([0, y - 0.025, 0.025, y + 0.025], '#33304d');
    easel.block([-0.055, -0.9, 0.055, -0.77], '#ffe9a0');
    glow(easel, [0, -0.85], 0.4, '#fff0b0', 0.85);
    series(4, (share) =>
      easel.block([share * 0.104 - 0.055, -0.9, share * 0.104 - 0.049, -0.77], '#3a3048'),
    );
    series(8, (share) =>
      easel.block([share * 0.21 - 0.108, -0.82, share * 0.21 - 0.103, -0.77], '#3a3048'),
    );
    easel.block([-0.11, -0.824, 0.11, -0.818], '#3a3048');
    easel.shape(
      [
        [-0.115, -0.778],
        [0.115, -0.778],
        [0.078, -0.74],
        [-0.078, -0.74],
      ],
      '#3a3048',
    );
    easel.shape(
      [
        [-0.075, -0.895],
        [-0.04, -0.945],
        [0, -0.965],
        [0.04, -0.945],
        [0.075, -0.895],
      ],
      red,
    );
    easel.line(
      [
        [0, -0.96],
        [0, -1],
      ],
      0.008,
      '#3a3048',
    );
  });
}
