import { fade, type Ramp, sample } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import { ease, type Point, polar, series } from '../studio/geometry';

export function sky(easel: Easel, horizon: number, ramp: Ramp): void {
  easel.shade([0, 0, SIDE, SIDE], (x, y) => {
    const drift = y < horizon ? easel.chance.fractal(x / 600, (y + x * 0.12) / 110, 2) * 0.05 : 0;
    return [sample(ramp, y / horizon + drift), 1];
  });
}

/** A soft light, or with `squash` below 1 a bank of mist or a pool of shadow. */
export function glow(
  easel: Easel,
  at: Point,
  radius: number,
  colour: string,
  strength = 0.8,
  squash = 1,
): void {
  easel.placed(at, radius, () => {
    easel.context.scale(1, squash);
    const gradient = easel.context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const share of series(9, (step) => step)) {
      gradient.addColorStop(share, fade(colour, strength * (1 - share) ** 1.8));
    }
    easel.dab([0, 0], 1, 1, gradient);
  });
}

export function sun(easel: Easel, at: Point, radius: number, halo: string): void {
  glow(easel, at, radius * 11, halo, 0.85);
  glow(easel, at, radius * 3.4, '#fff4c8', 0.95);
  easel.dab(at, radius, radius, '#fffbe6');
}

export function moon(easel: Easel, at: Point, radius: number, halo: string): void {
  glow(easel, at, radius * 3.4, halo, 0.9);
  glow(easel, at, radius * 1.7, '#ffe0a8', 1);
  easel.shade([at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius], (x, y) => {
    const [u, v] = [(x - at[0]) / radius, (y - at[1]) / radius];
    const seas = ease(-0.3, 0.7, easel.chance.fractal(u * 0.9, v * 0.9, 5));
    return [
      sample('#fff2c0 #f8d894 #e8b878', seas * 0.6 + (v - u + 1.4) * 0.14),
      ease(1, 0.98, Math.hypot(u, v)),
    ];
  });
}

export function stars(easel: Easel, horizon: number, count: number): void {
  const { chance } = easel;
  for (let star = 0; star < count; star++) {
    const at: Point = [chance.between(0, SIDE), chance.between(0, horizon)];
    const size = 0.6 + chance.next() ** 9 * 2.4;
    if (size > 2) glow(easel, at, size * 6, '#cfe0ff', 0.55);
    easel.dab(at, size, size, fade('#fff6dd', 1.1 - at[1] / horizon));
  }
}

export function birds(easel: Easel, at: Point, count: number, size: number, colour: string): void {
  const { chance } = easel;
  for (let bird = 0; bird < count; bird++) {
    const [x, y] = polar(at, bird * 2.4, Math.sqrt(bird) * size * 3.2);
    const lift = chance.between(0.1, 0.6);
    const draw = (): void => {
      for (const side of [-1, 1]) {
        easel.stroke(
          [
            [0, 0],
            [side * 0.45, -0.2 - lift * 0.4],
            [side, -lift * 0.6],
          ],
          [0.17, 0.17, 0.02],
          colour,
        );
      }
      easel.dab([0, 0.03], 0.17, 0.09, colour, 0.4);
    };
    easel.placed([x, (y + at[1]) / 2], size * chance.between(0.65, 1.1), draw, chance.spread(0.5));
  }
}
