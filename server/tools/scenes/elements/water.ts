import { blend, fade, type Ramp, sample } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import { type Contour, ease, lerp, type Point, series } from '../studio/geometry';

/** Ripples that shrink towards the horizon, between -1 and 1. */
function ripple(easel: Easel, x: number, below: number, size: number): number {
  const distance = 300 / (below + 45);
  const across = ((x - SIDE / 2) * distance) / (70 * size);
  return easel.chance.fractal(
    across,
    (Math.log(distance) * 24) / size + easel.chance.noise(across * 0.6, distance) * 0.4,
    3,
  );
}

/** Still water from `shore` down, mirroring whatever is already painted above it. */
export function lake(easel: Easel, shore: number, ramp: Ramp, ruffle = 1): void {
  const colourAt = easel.snapshot();
  easel.shade([0, shore, SIDE, SIDE], (x, y) => {
    const below = y - shore;
    const near = below / (SIDE - shore);
    const wave = ripple(easel, x, below, 0.8);
    const sway = wave * ruffle * (2 + near * 13);
    const mirrored = colourAt(x + sway, Math.min(shore - 1, shore - below + sway * 1.3));
    const tinted = blend(mirrored, sample(ramp, near + wave * 0.2), 0.16 + near * 0.34);
    const breeze = ease(
      0.35,
      0.7,
      easel.chance.fractal(x / 420, Math.sqrt(below) * 0.9, 2) + wave * 0.25,
    );
    return [blend(tinted, sample(ramp, 0), breeze * 0.45 * (1 - near * 0.6)), 1];
  });
}

/** Open water. `ramp` runs from horizon to foreground; `sheen` is the sky on the wave backs. */
export function sea(easel: Easel, horizon: number, ramp: Ramp, sheen: string, swell = 1.5): void {
  easel.shade([0, horizon, SIDE, SIDE], (x, y) => {
    const below = y - horizon;
    const wave = ripple(easel, x, below, swell);
    const water = sample(
      ramp,
      below / (SIDE - horizon) + ripple(easel, x, below, swell * 4) * 0.14,
    );
    const trough = blend(water, sample('#0b2447'), ease(-0.1, -0.45, wave) * 0.2);
    return [
      blend(trough, sample(sheen), ease(0.14, 0.26, wave) * 0.2 + ease(0.46, 0.56, wave) * 0.36),
      1,
    ];
  });
}

/** The path of a low sun or moon, from `top` down the water. */
export function glitter(
  easel: Easel,
  [centre, top]: Point,
  width: number,
  ramp: Ramp,
  swell = 1.5,
): void {
  easel.shade([centre - width * 2, top, centre + width * 2, SIDE], (x, y) => {
    const near = (y - top) / (SIDE - top);
    const strength = Math.exp(-(((x - centre) / (width * lerp(0.4, 1, near))) ** 2));
    const spark =
      ripple(easel, x, y - top, swell) * 0.7 +
      ripple(easel, x, y - top, swell / 3) * 0.4 +
      strength * lerp(1.05, 0.62, near) -
      0.6;
    return [
      sample(ramp, spark * 2),
      Math.max(ease(0, 0.1, spark) * ease(0.02, 0.2, strength), strength * 0.3),
    ];
  });
}

/** Sand below `tideline`, with wet sheen, lacy foam and lines of breakers behind it. */
export function beach(
  easel: Easel,
  tideline: Contour,
  sand: Ramp,
  shallows: string,
  foam: Ramp,
): void {
  const { chance } = easel;
  const top = Math.min(...series(20, (share) => tideline(share * SIDE))) - 170;
  easel.shade([0, top, SIDE, SIDE], (x, y) => {
    const scale = 0.35 + (y - top) / 420;
    const inland = (y - tideline(x) + chance.fractal(x / 130, y / 60, 4) * 17 * scale) / scale;
    if (inland > 0) {
      const drifts = chance.fractal(x / 110, (y - x * 0.1) / 13) * 0.13;
      return [sample(sand, ease(0, 8, inland) * 0.2 + ease(28, 48, inland) * 0.5 + drifts), 1];
    }
    const lace = 1 - Math.abs(chance.fractal(x / 44, inland / 13, 3)) * 3;
    const behind = -inland % 52;
    const froth =
      ease(0.5, 0.72, lace * 0.55 + ease(34, 0, behind) * 0.9) *
      ease(-165, -70, inland + chance.noise(x / 150, y / 50) * 35);
    const water = blend(sample(shallows), sample(foam, 0.75 + lace * 0.3), froth);
    return [water, Math.max(froth, ease(-170, 0, inland) * 0.8)];
  });
}

/** White water thrown up round a rock or at the foot of a fall. */
export function spray(easel: Easel, [x, y]: Point, [width, height]: Point, colour: string): void {
  const { chance } = easel;
  series(Math.round(width * 12), () => {
    const out = chance.spread(1);
    const rise = chance.next() ** 3 * (1 - Math.abs(out));
    const size = lerp(width * 0.05, 0.5, rise ** 0.2) * chance.between(0.6, 1.8);
    const at: Point = [x + out * width, y - rise * height + chance.spread(width * 0.09)];
    easel.dab(at, size * 1.4, 0.6 + size * 0.3, fade(colour, chance.between(0.1, 0.65)));
  });
}
