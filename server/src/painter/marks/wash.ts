import { Field } from '../analysis/field';
import { type Point, type Size, saturate, smoothstep } from '../geometry';
import type { Random } from '../random';
import { clouds, speckle } from '../surfaces/noise';
import { footprintOf } from './footprint';

/** How much transparent pigment lies at each place. Washes only ever add to it. */
export class Wash {
  readonly density: Field;
  private readonly turbulence: Field;

  constructor(
    size: Size,
    private readonly random: Random,
  ) {
    this.density = new Field(size, 2);
    this.turbulence = clouds(size, 260, random, 3).resample(2);
  }

  /**
   * Floods every place where `need` (on the wash's grid) exceeds `level`. The pool dries with a dark
   * rim, except where the paper was still wet and its edge is lost.
   */
  flood(need: Field, level: number, amount: number, wetness: number): void {
    const { columns, rows, values } = this.density;
    const offset = this.random() * 400;
    const hard = need.map((value) => saturate((value - level) * (26 / amount) + 0.5));
    const near = hard.blur(3);
    const soft = hard.resample(8).blur(14).resample(4);
    const damp = Field.from(need.size, 16, (x, y) =>
      speckle(offset + x / 180, offset + y / 180),
    ).resample(4);
    for (let row = 0, i = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, i++) {
        const coarse = (row >> 1) * soft.columns + (column >> 1);
        const bled = soft.get(coarse);
        const pool = hard.get(i);
        if (bled + pool < 0.002) continue;
        const water = damp.get(coarse);
        const lost = saturate((water - 0.9 + wetness) * 5);
        const dried = pool * (1 + 1.5 * (1 - near.get(i)) + 0.5 * (1 - bled));
        const spread = saturate(bled * (1 + 0.8 * this.turbulence.get(i)));
        values[i] =
          (values[i] ?? 0) + amount * (dried + (spread - dried) * lost) * (1.2 - 0.5 * water);
      }
    }
  }

  /** Touches in small dark features with the tip of the brush, wherever `accents` exceeds `level`. */
  accent(accents: Field, level: number, amount: number): void {
    const { values, cell } = this.density;
    const fine = accents.resample(cell).values;
    for (let i = 0; i < values.length; i++) {
      const excess = (fine[i] ?? 0) - level;
      if (excess > 0)
        values[i] = (values[i] ?? 0) + amount * (Math.min(0.3, excess * 6) + excess * 2.8);
    }
  }

  /** One leaf-shaped stroke of a soft round brush. A negative amount lifts pigment. */
  glaze(path: Point[], radius: number, amount: number): void {
    const { columns, rows, cell, values } = this.density;
    const onGrid = path.map(({ x, y }) => ({ x: x / cell, y: y / cell }));
    const reach = radius / cell;
    const mark = footprintOf(onGrid, reach, { width: columns, height: rows });
    const start = this.random() * 400;
    for (let i = 0; i < mark.count; i++) {
      const travelled = mark.along[i] ?? 0;
      const side = mark.across[i] ?? 0;
      const progress = travelled / mark.length;
      const belly = Math.sqrt(progress) * (1 - progress * progress) * 1.85;
      const waver = speckle(start + travelled * 0.12, side > 0 ? 3 : 9);
      const inside = reach * belly * (0.72 + 0.28 * waver) - Math.abs(side);
      if (!(inside > 0)) continue;
      const rim = 1 + 0.7 * Math.max(0, 1 - inside / 2.5);
      const pixel = mark.pixels[i] ?? 0;
      values[pixel] =
        (values[pixel] ?? 0) + amount * Math.min(1, inside) * rim * (1.2 - 0.6 * progress);
    }
  }

  /** Lets the pigment wander as it dries, and water creep back into open areas as frilled blooms. */
  dry(detail: Field): Field {
    const { size, columns } = this.density;
    const water = clouds(size, 330, this.random);
    return this.density.map((density, i) => {
      const x = (i % columns) * 2;
      const y = ((i / columns) | 0) * 2;
      const drift = this.turbulence.get(i);
      const settled = density * (1 + 0.2 * drift);
      const puddle = water.at(x, y) + 0.3 * drift - 0.55;
      if (puddle < -0.1) return settled;
      const frill = 0.09 * speckle(x / 13, y / 13) + 0.05 * speckle(x / 5, y / 5);
      const depth = puddle + frill - 0.05;
      if (depth < 0) return settled;
      const bloom = 0.4 * Math.max(0, 1 - depth * 12) - 0.6 * smoothstep(0, 0.3, depth);
      return settled * (1 + bloom * Math.min(1, depth * 80) * (1 - detail.at(x, y)));
    });
  }
}
