import { clamp, type Size } from '../geometry';

/**
 * One number for every place on the canvas, stored on a grid of cells `cell` pixels wide.
 * Positions and distances are always canvas pixels, whatever the grid.
 */
export class Field {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;

  constructor(
    readonly size: Size,
    readonly cell: number,
  ) {
    this.columns = Math.ceil(size.width / cell);
    this.rows = Math.ceil(size.height / cell);
    this.values = new Float32Array(this.columns * this.rows);
  }

  static from(size: Size, cell: number, valueAt: (x: number, y: number) => number): Field {
    const field = new Field(size, cell);
    for (let row = 0, i = 0; row < field.rows; row++) {
      for (let column = 0; column < field.columns; column++, i++) {
        field.values[i] = valueAt((column + 0.5) * cell, (row + 0.5) * cell);
      }
    }
    return field;
  }

  /** The value of the cell at a flat index. */
  get(index: number): number {
    return this.values[index] ?? 0;
  }

  /** The flat index of the cell that holds a position, or of the nearest one. */
  indexAt(x: number, y: number): number {
    const column = clamp(x / this.cell, 0, this.columns - 1) | 0;
    return (clamp(y / this.cell, 0, this.rows - 1) | 0) * this.columns + column;
  }

  /** The interpolated value at a position. */
  at(x: number, y: number): number {
    const { values, columns } = this;
    const u = clamp(x / this.cell - 0.5, 0, columns - 1.001);
    const v = clamp(y / this.cell - 0.5, 0, this.rows - 1.001);
    const i = (v | 0) * columns + (u | 0);
    const across = u - (u | 0);
    const a = values[i] ?? 0;
    const b = values[i + columns] ?? 0;
    const top = a + ((values[i + 1] ?? 0) - a) * across;
    const bottom = b + ((values[i + columns + 1] ?? 0) - b) * across;
    return top + (bottom - top) * (v - (v | 0));
  }

  map(change: (value: number, index: number) => number): Field {
    const result = new Field(this.size, this.cell);
    const { values } = this;
    for (let i = 0; i < values.length; i++) result.values[i] = change(values[i] ?? 0, i);
    return result;
  }

  /** The same field on another grid. */
  resample(cell: number): Field {
    const result = new Field(this.size, cell);
    const { columns, rows, values } = result;
    for (let row = 0, i = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, i++) {
        values[i] = this.at((column + 0.5) * cell, (row + 0.5) * cell);
      }
    }
    return result;
  }

  /** Close to a Gaussian blur of deviation `spread`, at a cost that does not depend on it. */
  blur(spread: number): Field {
    const radius = Math.max(1, Math.round((spread / this.cell) * 1.22 - 0.5));
    const result = new Field(this.size, this.cell);
    const turned = new Float32Array(this.values.length);
    for (const source of [this.values, result.values]) {
      averageRowsAndTranspose(source, turned, this.columns, radius);
      averageRowsAndTranspose(turned, result.values, this.rows, radius);
    }
    return result;
  }

  /** Gives each cell the highest value within `reach` of it, along either axis. */
  widenPeaks(reach: number): Field {
    const result = this.map((value) => value);
    for (const stride of [1, this.columns]) {
      const before = result.values.slice();
      for (let shift = stride; shift <= (stride * reach) / this.cell; shift += stride) {
        keepHighest(result.values, before, shift);
      }
    }
    return result;
  }

  /** The value that `share` of the canvas lies below, estimated from a sample. */
  quantile(share: number): number {
    const sample = Float32Array.from({ length: 4001 }, (_, i) =>
      this.get((i * 104729) % this.values.length),
    );
    return sample.sort()[Math.round(share * 4000)] ?? 0;
  }
}

function keepHighest(target: Float32Array, source: Float32Array, shift: number): void {
  for (let i = shift; i < target.length - shift; i++) {
    target[i] = higher(target[i] ?? 0, higher(source[i - shift] ?? 0, source[i + shift] ?? 0));
  }
}

/** `Math.max` without a branch, which is several times faster on unpredictable values. */
function higher(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) / 2;
}

function averageRowsAndTranspose(
  source: Float32Array,
  target: Float32Array,
  columns: number,
  radius: number,
): void {
  const rows = source.length / columns;
  const weight = 1 / (2 * radius + 1);
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    const end = start + columns - 1;
    let sum = 0;
    for (let i = -radius; i <= radius; i++) sum += source[clamp(start + i, start, end)] ?? 0;
    for (let i = start, out = row; i <= end; i++, out += rows) {
      target[out] = sum * weight;
      sum +=
        (source[Math.min(i + radius + 1, end)] ?? 0) - (source[Math.max(i - radius, start)] ?? 0);
    }
  }
}
