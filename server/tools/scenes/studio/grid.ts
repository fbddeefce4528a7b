import { clamp, lerp } from './geometry';

/** A table of numbers, such as heights, that can be read between its cells. */
export class Grid {
  private readonly cells: Float32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = new Float32Array(columns * rows);
  }

  get(column: number, row: number): number {
    return (
      this.cells[
        clamp(row, 0, this.rows - 1) * this.columns + clamp(column, 0, this.columns - 1)
      ] ?? 0
    );
  }

  set(column: number, row: number, value: number): void {
    if (column >= 0 && column < this.columns) this.cells[row * this.columns + column] = value;
  }

  fill(value: (column: number, row: number) => number): this {
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++)
        this.set(column, row, value(column, row));
    }
    return this;
  }

  read(x: number, y: number): number {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const upper = lerp(this.get(column, row), this.get(column + 1, row), x - column);
    const lower = lerp(this.get(column, row + 1), this.get(column + 1, row + 1), x - column);
    return lerp(upper, lower, y - row);
  }

  blurred(radius: number): Grid {
    const reach = Math.max(1, Math.round(radius));
    return this.smearedAndTurned(reach).smearedAndTurned(reach);
  }

  private smearedAndTurned(reach: number): Grid {
    const turned = new Grid(this.rows, this.columns);
    for (let row = 0; row < this.rows; row++) {
      let sum = 0;
      for (let column = -reach; column <= reach; column++) sum += this.get(column, row);
      for (let column = 0; column < this.columns; column++) {
        turned.set(row, column, sum / (2 * reach + 1));
        sum += this.get(column + reach + 1, row) - this.get(column - reach, row);
      }
    }
    return turned;
  }
}
