import { type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, type Point, series } from '../studio/geometry';
import { clump } from './foliage';

// Each animal stands on `at` and faces right; a negative size turns it round.

export function sheep(easel: Easel, at: Point, size: number): void {
  easel.placed(at, size, () => {
    easel.dab([0, 0], 1.3, 0.16, '#1c3c3055');
    for (const x of [-0.6, -0.4, 0.4, 0.6])
      easel.line(
        [
          [x * 0.85, -0.7],
          [x * 0.85, -0.03],
        ],
        0.13,
        '#332c34',
      );
  });
  const span = Math.abs(size);
  clump(
    easel,
    [at[0], at[1] - span * 0.8],
    [span * 0.85, span * 0.56],
    '#8c8ca4 #d4ccc4 #fff4e0 #ffffff',
    span * 0.11,
  );
  easel.placed(at, size, () => {
    easel.dab([0.95, -1], 0.34, 0.21, '#332c34', 0.8);
    easel.dab([0.72, -1.18], 0.2, 0.07, '#332c34', -0.2);
  });
}

function legs(easel: Easel, length: number, colour: string): void {
  for (const [hip, knee, hoof] of [
    [-0.36, -0.46, -0.48],
    [-0.28, -0.32, -0.24],
    [0.24, 0.23, 0.18],
    [0.3, 0.36, 0.4],
  ] as const) {
    easel.stroke(
      [
        [hip, -length - 0.12],
        [knee, -length * 0.5],
        [hoof, 0],
      ],
      [0.22, 0.065, 0.045],
      colour,
    );
  }
}

export function stag(easel: Easel, at: Point, size: number, coat: Ramp): void {
  const dark = tone(coat, 0.1);
  easel.placed(at, size, () => {
    legs(easel, 0.62, dark);
    const hide = easel.gradient([0, -0.62], [0, -1.5], coat);
    easel.dab([-0.02, -0.79], 0.47, 0.19, hide);
    easel.stroke(
      [
        [0.24, -0.7],
        [0.41, -0.98],
        [0.46, -1.27],
      ],
      [0.34, 0.24, 0.13],
      hide,
    );
    easel.stroke(
      [
        [0.41, -1.27],
        [0.7, -1.19],
      ],
      [0.14, 0.15, 0.06],
      hide,
    );
    easel.blade([0.44, -1.28], -2.7, 0.2, 0.07, dark);
    easel.blade([-0.44, -0.87], 2.4, 0.18, 0.07, dark);
    for (const side of [-1, 0.7]) {
      const beam: Point[] = [
        [0.47, -1.32],
        [0.47 + side * 0.22, -1.52],
        [0.47 + side * 0.25, -1.85],
      ];
      easel.stroke(beam, [0.04, 0.03, 0.01], dark);
      series(3, (share) =>
        easel.blade(along(beam, 0.25 + share * 0.45), -1.57 - side * 0.6, 0.2, 0.028, dark),
      );
    }
  });
}

export function giraffe(easel: Easel, at: Point, size: number, colour: string): void {
  easel.placed(at, size, () => {
    legs(easel, 0.95, colour);
    easel.dab([-0.02, -1.14], 0.46, 0.22, colour, -0.25);
    easel.stroke(
      [
        [0.2, -1.12],
        [0.52, -1.7],
        [0.76, -2.25],
      ],
      [0.42, 0.17, 0.1],
      colour,
    );
    easel.stroke(
      [
        [0.71, -2.28],
        [1.04, -2.16],
      ],
      [0.13, 0.15, 0.06],
      colour,
    );
    for (const angle of [-1.5, -1.9, -2.8]) easel.blade([0.77, -2.28], angle, 0.2, 0.05, colour);
    easel.stroke(
      [
        [-0.44, -1.1],
        [-0.56, -0.85],
        [-0.57, -0.55],
      ],
      [0.03, 0.02, 0.05],
      colour,
    );
  });
}

export function goose(easel: Easel, at: Point, size: number, beat: number, ramp: Ramp): void {
  const wing = (reach: number, lit: number): void => {
    const bone: Point[] = [
      [0.15, 0],
      [0.2, -reach * 0.5],
      [-0.3, -reach],
    ];
    series(16, (share) =>
      easel.blade(
        along(bone, share * 0.85),
        Math.PI + share ** 2 * reach * 0.8,
        0.5,
        0.13,
        tone(ramp, lit + share * 0.2),
      ),
    );
    easel.stroke(bone, [0.2, 0.16, 0.02], tone(ramp, lit));
  };
  easel.placed(
    at,
    size,
    () => {
      easel.placed([0.14, -0.02], 0.85, () => wing(beat, 0.1), 0.25 * beat);
      easel.stroke(
        [
          [-0.75, 0.06],
          [0, 0.05],
          [0.5, -0.05],
          [0.98, -0.12],
        ],
        [0.03, 0.26, 0.3, 0.11, 0.07],
        tone(ramp, 0.2),
      );
      easel.dab([0.98, -0.13], 0.11, 0.06, tone(ramp, 0.1));
      easel.blade([1.03, -0.13], 0.1, 0.18, 0.05, tone(ramp, 0.1));
      wing(beat, 0.35);
    },
    -0.15 * Math.sign(size),
  );
}
