import { type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, lerp, type Point, polar, series, TURN } from '../studio/geometry';
import { limb } from './trees';

export function palm(
  easel: Easel,
  root: Point,
  top: Point,
  span: number,
  leaves: Ramp,
  bark: Ramp,
): void {
  const { chance, light } = easel;
  const trunk: Point[] = [root, [lerp(root[0], top[0], 0.32), lerp(root[1], top[1], 0.55)], top];
  limb(easel, trunk, [span * 0.17, span * 0.1, span * 0.07], bark);
  series(34, (share) =>
    easel.dab(
      along(trunk, share),
      span * lerp(0.066, 0.034, share ** 0.6),
      1.2,
      tone(bark, 0.12),
      (top[0] - root[0]) * share * 0.002,
    ),
  );
  series(19, (share, index) => {
    const angle = -TURN / 4 + (((index * 0.618) % 1) - 0.5) * 4.7;
    const length = span * chance.between(0.75, 1.05);
    const [x, y] = polar(top, angle, length);
    const rib: Point[] = [top, polar(top, angle, length * 0.55), [x, y + length * 0.42]];
    const lit = 0.15 + share * 0.4 + Math.cos(angle) * light * 0.12;
    series(34, (out) => {
      const [here, ahead] = [along(rib, out * 0.9 + 0.08), along(rib, out * 0.9 + 0.1)];
      const heading = Math.atan2(ahead[1] - here[1], ahead[0] - here[0]);
      for (const side of [-1, 1]) {
        const leaflet = heading + side * lerp(1, 0.35, out);
        const size = length * (0.08 + Math.sin(out * 2.7) * 0.17);
        easel.blade(
          here,
          leaflet + Math.cos(leaflet) * 0.55,
          size,
          span * 0.022,
          tone(leaves, lit - Math.sin(leaflet) * 0.16 + chance.spread(0.12)),
        );
      }
    });
    easel.stroke(rib, [span * 0.014, 0.5], tone(leaves, lit + 0.3));
  });
  series(4, (share) =>
    easel.dab(
      [top[0] + (share - 0.5) * span * 0.12, top[1] + chance.between(6, 20)],
      span * 0.035,
      span * 0.04,
      tone(bark, share * 0.6),
    ),
  );
}

/** A pale, scarred birch trunk that rises out of the picture. */
export function birch(easel: Easel, [x, y]: Point, width: number, bark: Ramp): void {
  const { chance, light } = easel;
  const lean = chance.spread(90);
  const spine: Point[] = [
    [x, y],
    [x + lean * 0.4 + chance.spread(18), y / 2],
    [x + lean, -20],
  ];
  series(2, () => {
    const [from, side] = [along(spine, chance.between(0.45, 0.85)), chance.pick([-1, 1])];
    easel.stroke(
      [
        from,
        [from[0] + side * width * 1.8, from[1] - width * 1.8],
        [from[0] + side * width * 3, from[1] - width * 5],
      ],
      [width * 0.12, 0.6],
      tone(bark, 0.16),
    );
  });
  for (const [shift, share, lit] of [
    [0, 1, 0.42],
    [0.12, 0.74, 0.66],
    [0.26, 0.42, 1],
  ] as const) {
    easel.stroke(
      spine.map(([u, v], index): Point => [u + shift * light * width * (1 - index * 0.2), v]),
      [width * share, width * share * 0.6],
      tone(bark, lit),
    );
  }
  series(70, () => {
    const up = chance.next() ** 1.4;
    const [[u, v], side, girth] = [
      along(spine, up),
      chance.pick([-1, 1]),
      width * lerp(1, 0.6, up),
    ];
    easel.blade(
      [u + (side * girth) / 2, v],
      (side > 0 ? Math.PI : 0) + chance.spread(0.2),
      girth * chance.between(0.2, 0.8),
      0.6 + chance.next() ** 4 * width * 0.25,
      tone(bark, chance.between(0, 0.25)),
    );
  });
}

/** Willow withes hanging from the top edge between two points. */
export function withes(easel: Easel, [left, right]: Point, length: number, ramp: Ramp): void {
  const { chance } = easel;
  series(Math.round((right - left) / 5), (share) => {
    const [x, drop] = [chance.between(left, right), length * chance.between(0.35, 1)];
    const spine: Point[] = [
      [x, -20],
      [x + 14, drop / 2],
      [x + 10 + chance.spread(20), drop],
    ];
    easel.stroke(spine, [1.6, 0.6], tone(ramp, 0.2));
    series(Math.round(drop / 8), (down) =>
      easel.blade(
        along(spine, down),
        TURN / 4 + chance.spread(0.9),
        26,
        6,
        tone(ramp, 0.1 + share * 0.6 + down * 0.2 + chance.spread(0.15)),
      ),
    );
  });
}
