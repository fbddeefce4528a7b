import { fade, type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { along, lerp, type Point, polar, series, TURN } from '../studio/geometry';

/** A leaf folded along its midrib, so that one half catches the light. */
export function leaf(
  easel: Easel,
  root: Point,
  angle: number,
  length: number,
  ramp: Ramp,
  breadth = 0.45,
): void {
  const lit = easel.chance.between(0.25, 0.7);
  const tip = polar(root, angle, length);
  easel.blade(
    root,
    angle,
    length,
    length * breadth,
    easel.gradient(root, tip, `${tone(ramp, lit - 0.3)} ${tone(ramp, lit)}`),
  );
  const half = easel.gradient(root, tip, `${tone(ramp, lit - 0.1)} ${tone(ramp, lit + 0.32)}`);
  easel.blade(
    root,
    angle,
    length,
    (length * breadth) / 2,
    half,
    (Math.cos(angle) > 0 ? -breadth : breadth) / 2,
  );
  if (length < 60) return;
  series(5, (share) => {
    for (const side of [-1, 1]) {
      easel.blade(
        polar(root, angle, length * lerp(0.1, 0.65, share)),
        angle + side * 0.7,
        length * breadth * lerp(0.7, 0.4, share),
        1,
        fade(tone(ramp, 0.9), 0.4),
      );
    }
  });
}

/** A stalk from `root` up to a flower, which it returns the place of. */
export function stalk(easel: Easel, root: Point, height: number, width: number, ramp: Ramp): Point {
  const { chance } = easel;
  const head: Point = [root[0] + chance.spread(height * 0.25), root[1] - height];
  easel.stroke(
    [root, [root[0] + chance.spread(height * 0.08), root[1] - height / 2], head],
    [width, width * 0.7],
    tone(ramp, chance.between(0.3, 0.7)),
  );
  return head;
}

/** A flower of rays round a seeded disc: a sunflower, or with a small `disc` a daisy. */
export function rayFlower(
  easel: Easel,
  at: Point,
  radius: number,
  petals: Ramp,
  seeds: Ramp,
  disc = 0.42,
): void {
  const { chance, light } = easel;
  const draw = (): void => {
    easel.context.scale(1, chance.between(0.72, 0.98));
    for (const layer of radius > 12 ? [-0.2, 0.08] : [0.1]) {
      const count = radius > 30 ? 21 : 13;
      series(count, (_, index) => {
        const angle = (index / count) * TURN + layer + chance.spread(0.09);
        const lit = 0.72 + layer - Math.cos(angle) * light * 0.1 + chance.spread(0.2);
        const [root, length] = [
          polar([0, 0], angle, disc * 0.6),
          (1 - disc * 0.6) * chance.between(0.88, 1.12),
        ];
        const paint = easel.gradient(
          root,
          polar(root, angle, length * 0.8),
          `${tone(petals, lit - 0.55)} ${tone(petals, lit)} ${tone(petals, lit + 0.15)}`,
        );
        easel.blade(root, angle, length, 0.2, paint, chance.spread(0.14));
        if (radius > 30)
          easel.blade(
            root,
            angle,
            length * 0.85,
            0.025,
            fade(tone(petals, lit - 0.45), 0.5),
            chance.spread(0.08),
          );
      });
    }
    easel.dab([0, 0], disc, disc, tone(seeds, radius > 30 ? 0.1 : 0.35));
    const count = Math.round(radius * disc * 6);
    series(count, (share, index) => {
      const [x, y] = polar([0, 0], index * 2.39996, Math.sqrt(share) * disc * 0.96);
      const size = (disc * 0.8) / Math.sqrt(count);
      easel.dab(
        [x, y],
        size,
        size,
        tone(seeds, 0.3 + Math.sin(share * 4.4 - 0.9) * 0.3 + ((x * light - y) / disc) * 0.25),
      );
    });
  };
  easel.placed(at, radius, draw, chance.spread(0.9));
}

export function poppy(easel: Easel, at: Point, radius: number, ramp: Ramp): void {
  const { chance } = easel;
  const petal = (angle: number, length: number, lit: number): void => {
    const rim = series(18, (share): Point => {
      const reach =
        length *
        (0.62 +
          Math.sin(share * Math.PI) ** 0.6 * 0.4 +
          chance.noise(share * 5, angle + at[0]) * 0.05);
      return polar([0, 0], angle + (share - 0.5) * 2, reach);
    });
    easel.shape(
      [[0, 0.1], ...rim],
      easel.gradient(
        [0, 0],
        polar([0, 0], angle, length),
        `${tone(ramp, lit - 0.5)} ${tone(ramp, lit)} ${tone(ramp, lit + 0.2)}`,
      ),
    );
    series(radius > 18 ? 9 : 0, (share) =>
      easel.blade(
        along(rim, 0.1 + share * 0.8),
        angle + (share - 0.5) * 1.6 + Math.PI,
        length * chance.between(0.3, 0.7),
        0.03,
        fade(tone(ramp, lit + chance.spread(0.7)), 0.6),
      ),
    );
  };
  const draw = (): void => {
    easel.context.scale(1, chance.between(0.65, 0.92));
    petal(-2.3, 1, 0.72);
    petal(-0.8, 1, 0.62);
    petal(2.9, 0.95, 0.48);
    petal(0.3, 0.95, 0.55);
    easel.dab([0, -0.08], 0.24, 0.22, '#2a1428');
    series(radius > 14 ? 20 : 0, (share) =>
      easel.dab(
        polar([0, -0.08], share * TURN, chance.between(0.24, 0.34)),
        0.024,
        0.024,
        '#2a1428',
      ),
    );
    easel.dab([0, -0.11], 0.1, 0.09, '#a9b56a');
    easel.context.translate(0, 0.1);
    petal(1.6, 0.72, 0.64);
  };
  easel.placed(at, radius, draw, chance.spread(0.8));
}

export function tulip(easel: Easel, at: Point, size: number, ramp: Ramp): void {
  const lit = 0.55 + easel.chance.spread(0.2);
  const draw = (): void => {
    easel.dab([0, -0.62], 0.3, 0.42, tone(ramp, lit - 0.35));
    for (const side of [-1, 1, 0.15]) {
      const paint = easel.gradient(
        [-0.3, 0.1],
        [0.3, -1],
        `${tone(ramp, lit + side * 0.15 - 0.35)} ${tone(ramp, lit + side * 0.15 + 0.35)}`,
      );
      easel.stroke(
        [
          [side * 0.08, 0],
          [side * 0.22, -0.45],
          [side * 0.26, -1.02],
        ],
        [0.16, 0.46, 0.46, 0.34, 0.02],
        paint,
      );
    }
  };
  easel.placed(at, size * easel.light, draw, easel.chance.spread(0.3));
}

/** A spire of florets, such as a lupin or a sprig of lavender. */
export function spire(easel: Easel, [x, y]: Point, height: number, ramp: Ramp, girth = 0.13): void {
  const { chance, light } = easel;
  const lean = chance.spread(0.25) * height;
  series(Math.round(8 + height * 0.9), (share, index) => {
    const side = Math.sin(index * 2.4);
    const size = height * girth * lerp(0.42, 0.16, share) + 0.5;
    const at: Point = [
      x + lean * share ** 2 + side * height * girth * lerp(0.9, 0.1, share),
      y - share * height,
    ];
    easel.dab(
      at,
      size,
      size * 0.7,
      tone(ramp, 0.32 + side * light * 0.24 + share * 0.35 + chance.spread(0.2)),
      -side * 0.6,
    );
  });
}
