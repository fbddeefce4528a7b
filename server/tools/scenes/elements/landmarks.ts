import { fade, type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, lerp, type Point, series, TURN } from '../studio/geometry';
import { glow } from './sky';

export function windmill(easel: Easel, at: Point, height: number): void {
  const sail = (): void => {
    easel.block([0.14, 0, 0.74, 0.14], fade('#fff4dc', 0.85));
    series(10, (share) =>
      easel.line(
        [
          [lerp(0.14, 0.74, share), -0.025],
          [lerp(0.14, 0.74, share), 0.14],
        ],
        0.006,
        '#5c3c30',
      ),
    );
    for (const y of [0.07, 0.14])
      easel.line(
        [
          [0.14, y],
          [0.74, y],
        ],
        0.006,
        '#5c3c30',
      );
    easel.line(
      [
        [0, 0],
        [0.77, 0],
      ],
      0.02,
      '#40282a',
    );
  };
  easel.placed(at, height * easel.light, () => {
    series(4, (share, face) => {
      const [from, to] = [-Math.cos((face * TURN) / 8), -Math.cos(((face + 1) * TURN) / 8)];
      easel.shape(
        [
          [from * 0.26, -0.24],
          [from * 0.13, -0.84],
          [to * 0.13, -0.84],
          [to * 0.26, -0.24],
        ],
        tone('#2c2a40 #5c4a4c #a8845c #dcb474', share),
      );
      easel.block([from * 0.26, -0.25, to * 0.26, 0.03], tone('#4a2434 #9c4434 #e08454', share));
    });
    easel.shape(
      series(14, (share) =>
        along(
          [
            [-0.16, -0.82],
            [-0.11, -0.94],
            [0, -1],
            [0.11, -0.94],
            [0.16, -0.82],
          ],
          share,
        ),
      ),
      easel.gradient([-0.15, 0], [0.15, 0], '#1c3040 #4c7c68'),
    );
    easel.block([-0.36, -0.26, 0.36, -0.238], '#3a2830');
    easel.block([-0.36, -0.32, 0.36, -0.312], '#fff0d8');
    series(15, (share) =>
      easel.block([share * 0.712 - 0.36, -0.32, share * 0.712 - 0.352, -0.26], '#fff0d8'),
    );
    for (const y of [-0.1, -0.42, -0.6]) {
      easel.block([0.025, y - 0.045, 0.095, y + 0.045], '#fff0d8');
      easel.block([0.037, y - 0.033, 0.083, y + 0.033], '#2c3048');
    }
    series(4, (_, arm) => easel.placed([0.02, -0.87], 1, sail, 0.55 + (arm * TURN) / 4));
    easel.dab([0.02, -0.87], 0.03, 0.03, '#c8402c');
  });
}

export function pagoda(easel: Easel, at: Point, height: number): void {
  easel.placed(at, height * easel.light, () => {
    series(5, (ring) => easel.dab([0, -0.84 - ring * 0.13], 0.024 - ring * 0.01, 0.007, '#2c2440'));
    easel.line(
      [
        [0, -0.7],
        [0, -1.02],
      ],
      0.012,
      '#2c2440',
    );
    series(4, (share) => {
      const [y, half] = [-share * 0.56, lerp(0.16, 0.095, share)];
      easel.block(
        [-half, y - 0.16, half, y + 0.04],
        easel.gradient([-half, 0], [half, 0], '#4c1c38 #a03038 #f07444'),
      );
      series(4, (bay) =>
        easel.line(
          [
            [lerp(-half, half, bay), y - 0.16],
            [lerp(-half, half, bay), y + 0.03],
          ],
          0.01,
          '#48182f',
        ),
      );
      easel.line(
        [
          [-half * 1.2, y - 0.015],
          [half * 1.2, y - 0.015],
        ],
        0.008,
        '#48182f',
      );
      glow(easel, [0, y - 0.06], 0.09, '#ffc468');
      easel.block([-0.025, y - 0.1, 0.025, y - 0.03], '#ffd884');
    });
    series(4, (share) => {
      const [y, half] = [-0.13 - share * 0.56, lerp(0.31, 0.21, share)];
      const eave = (side: number): Point[] =>
        series(8, (step) =>
          along(
            [
              [side * 0.02, y - 0.11],
              [side * half * 0.55, y - 0.04],
              [side * half, y - 0.035],
            ],
            step,
          ),
        );
      easel.shape(
        [...eave(1), [half * 0.75, y + 0.012], [-half * 0.75, y + 0.012], ...eave(-1).reverse()],
        easel.gradient([-half, 0], [half, 0], '#1c1c3c #34345c #8c6c80'),
      );
    });
  });
}

/** An arched footbridge whose ends rest `halfSpan` to each side of `at`. */
export function footbridge(easel: Easel, at: Point, halfSpan: number, ramp: Ramp): void {
  const arch = (share: number, lift: number): Point => [
    share * 2 - 1,
    -Math.sin(share * Math.PI) * 0.3 - lift,
  ];
  const railing = (lift: number, lit: number): void => {
    series(11, (share) => {
      easel.line([arch(share, lift), arch(share, lift + 0.25)], 0.026, tone(ramp, lit - 0.15));
      easel.dab(arch(share, lift + 0.27), 0.018, 0.024, tone(ramp, lit + 0.3));
    });
    for (const [rail, width] of [
      [0.21, 0.026],
      [0.12, 0.016],
      [0, 0.07],
    ] as const) {
      easel.line(
        series(30, (share) => arch(share, lift + rail)),
        width,
        tone(ramp, lit),
      );
      easel.line(
        series(30, (share) => arch(share, lift + rail + width * 0.4)),
        0.009,
        tone(ramp, lit + 0.4),
      );
    }
  };
  easel.placed(at, halfSpan, () => {
    for (const share of [0.2, 0.8])
      easel.line([arch(share, 0), [share * 2 - 1, 0.03]], 0.045, tone(ramp, 0.05));
    easel.placed([0, 0], 0.92, () => railing(-0.03, 0.12));
    railing(0.02, 0.6);
  });
}
