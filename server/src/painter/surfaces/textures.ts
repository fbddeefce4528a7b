import { Field } from '../analysis/field';
import type { Size } from '../geometry';
import { speckle } from './noise';

const TILE = 400;

/** The hills and hollows of rough paper, from 0 to 1, each about `grain` pixels across. */
export function paperTooth(size: Size, grain: number): Field {
  return tiled(size, (x, y) => {
    // Two lattices at an angle hide each other's rows.
    const coarse = speckle((0.8 * x + 0.6 * y) / grain, (0.8 * y - 0.6 * x) / grain);
    const fine = speckle(
      ((0.96 * x - 0.28 * y) * 1.9) / grain,
      ((0.28 * x + 0.96 * y) * 1.9) / grain,
    );
    return 0.6 * coarse + 0.4 * fine;
  });
}

/** The threads of linen, from 0 to 1. */
export function canvasWeave(size: Size): Field {
  const pitch = (2 * Math.PI) / 10;
  return tiled(size, (x, y) => {
    const overAndUnder = Math.sin(x * pitch) * Math.sin(y * pitch);
    return 0.25 + 0.13 * overAndUnder + 0.25 * (speckle(x / 3, y / 40) + speckle(x / 40, y / 3));
  });
}

/** A fine texture repeats unnoticed, and copying it is much cheaper than computing it. */
function tiled(size: Size, heightAt: (x: number, y: number) => number): Field {
  const tile = Field.from({ width: TILE, height: TILE }, 1, heightAt).values;
  const field = new Field(size, 1);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x += TILE) {
      const start = (y % TILE) * TILE;
      const row = tile.subarray(start, start + Math.min(TILE, size.width - x));
      field.values.set(row, y * size.width + x);
    }
  }
  return field;
}
