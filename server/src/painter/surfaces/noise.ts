import { createNoise2D } from 'simplex-noise';
import { Field } from '../analysis/field';
import type { Size } from '../geometry';
import { createRandom, type Random } from '../random';

/** Soft, cloudy noise from about -1 to 1, with features about `scale` pixels across. */
export function clouds(size: Size, scale: number, random: Random, octaves = 1): Field {
  const noise = createNoise2D(random);
  const cell = Math.max(2, Math.floor(scale / 2 ** (octaves + 1)));
  return Field.from(size, cell, (x, y) => {
    let sum = 0;
    for (let octave = 0, zoom = 1 / scale, weight = 1; octave < octaves; octave++) {
      sum += noise(x * zoom + octave * 17, y * zoom) * weight;
      zoom *= 2;
      weight *= 0.55;
    }
    return octaves > 1 ? sum * 0.8 : sum;
  });
}

const TILE = 512;
const LATTICE = Float32Array.from({ length: TILE * TILE }, createRandom(1));

/** `speckle` along a single line, at half the cost. */
export function ripple(position: number): number {
  const u = position + TILE;
  const a = LATTICE[u | 0] ?? 0;
  return a + ((LATTICE[(u | 0) + 1] ?? 0) - a) * (u - (u | 0));
}

/** Cheap noise from 0 to 1 that changes once per unit, for bristles and grain. Positions must exceed -512. */
export function speckle(x: number, y: number): number {
  const u = x + TILE;
  const v = y + TILE;
  const across = u - (u | 0);
  const left = u & (TILE - 1);
  const right = (left + 1) & (TILE - 1);
  const above = (v & (TILE - 1)) * TILE;
  const below = ((v + 1) & (TILE - 1)) * TILE;
  const a = LATTICE[above + left] ?? 0;
  const b = LATTICE[below + left] ?? 0;
  const top = a + ((LATTICE[above + right] ?? 0) - a) * across;
  const bottom = b + ((LATTICE[below + right] ?? 0) - b) * across;
  return top + (bottom - top) * (v - (v | 0));
}
