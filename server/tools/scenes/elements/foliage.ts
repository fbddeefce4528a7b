import { type Ramp, tone } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import { type Contour, ease, type Point, series, TURN } from '../studio/geometry';

/** A rounded mass of leaves, bright where it faces the sun. `lit` shifts the whole mass. */
export function clump(
  easel: Easel,
  [x, y]: Point,
  [width, height]: Point,
  ramp: Ramp,
  leaf: number,
  lit = 0,
): void {
  const { chance, light } = easel;
  easel.dab([x, y], width * 0.7, height * 0.66, tone(ramp, 0.2 + lit));
  const leaves = series(Math.ceil(((width * height) / leaf ** 2) * 3.2) + 8, () => {
    const angle = chance.between(0, TURN);
    const out =
      Math.sqrt(chance.next()) *
      (1 + chance.noise(x + Math.cos(angle) * 1.4, y + Math.sin(angle) * 1.4) * 0.28);
    const [u, v] = [Math.cos(angle) * out, Math.sin(angle) * out];
    return {
      u,
      v: v > 0 ? v * 0.75 : v,
      glow: 0.42 + lit + u * light * 0.2 - v * 0.3 + chance.spread(0.16),
    };
  });
  for (const { u, v, glow } of leaves.sort((a, b) => a.glow - b.glow)) {
    const size = leaf * chance.between(0.7, 1.25);
    easel.dab(
      [x + u * width, y + v * height],
      size,
      size * 0.58,
      tone(ramp, glow),
      u * 0.7 + chance.spread(1),
    );
  }
}

/** A crown or bush built from many clumps, centred on `at`. */
export function crown(
  easel: Easel,
  [x, y]: Point,
  [width, height]: Point,
  ramp: Ramp,
  leaf = 3,
): void {
  const { chance, light } = easel;
  const size = Math.max(leaf * 2, Math.min(width, height) * 0.42);
  series(Math.ceil(((width * height) / size ** 2) * 2.6) + 2, (share, index) => {
    const out = Math.sqrt(1 - share * 0.95) * chance.between(0.7, 0.9);
    const [u, v] = [Math.cos(index * 2.4) * out, Math.sin(index * 2.4) * out];
    const reach = size * chance.between(0.75, 1.15);
    clump(
      easel,
      [x + u * width, y + v * height],
      [reach, reach * 0.75],
      ramp,
      leaf,
      u * light * 0.2 - v * 0.18,
    );
  });
}

/** Loose sprays of leaves overhead, hanging down as far as `hem`. */
export function canopy(easel: Easel, hem: Contour, ramp: Ramp, leaf: number): void {
  const { chance, light } = easel;
  const offset = chance.between(0, 99);
  const density = (x: number, y: number): number =>
    chance.fractal(x / (leaf * 26) + offset, y / (leaf * 17), 2);
  series(Math.round(420_000 / leaf ** 2), () => {
    const [x, y] = [chance.between(0, SIDE), chance.between(-10, 600)];
    const here = density(x, y);
    if (here + chance.spread(0.25) < ease(hem(x) - 170, hem(x) + 40, y) - 0.02) return;
    const lit =
      0.58 + (here - density(x + light * leaf * 2, y - leaf * 3)) * 0.55 + chance.spread(0.16);
    easel.blade([x, y], TURN / 4 + chance.spread(1.4), leaf * 2.6, leaf * 1.5, tone(ramp, lit));
  });
}
