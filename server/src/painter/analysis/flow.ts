import type { Point } from '../geometry';
import type { Random } from '../random';
import { clouds } from '../surfaces/noise';
import { Field } from './field';
import type { Picture } from './picture';

/** How strongly, and in which direction, colour changes: the picture's structure tensor. */
export interface Structure {
  /** The strength of the change. */
  energy: Field;
  /** Its direction as a doubled angle, so that opposite directions add up instead of cancelling. */
  cosine: Field;
  sine: Field;
}

export function measureStructure(picture: Picture): Structure {
  const { size, cell, columns, rows } = picture.red;
  const energy = new Field(size, cell);
  const cosine = new Field(size, cell);
  const sine = new Field(size, cell);
  for (const channel of picture.channels) {
    for (let row = 1; row < rows - 1; row++) {
      for (let i = row * columns + 1; i < (row + 1) * columns - 1; i++) {
        const dx = channel.get(i + 1) - channel.get(i - 1);
        const dy = channel.get(i + columns) - channel.get(i - columns);
        energy.values[i] = energy.get(i) + dx * dx + dy * dy;
        cosine.values[i] = cosine.get(i) + dx * dx - dy * dy;
        sine.values[i] = sine.get(i) + 2 * dx * dy;
      }
    }
  }
  return { energy, cosine, sine };
}

/** The direction in which a brush travels at a place, in radians. */
export type Flow = (point: Point) => number;

/** Follows near edges where there are any, then distant ones, and drifts gently across open sky. */
export function findFlow(structure: Structure, random: Random): Flow {
  const drift = clouds(structure.energy.size, 520, random);
  const blend = (part: Field, wave: (angle: number) => number): Field => {
    const near = part.blur(7);
    const far = near.resample(8).blur(45);
    const background = Field.from(part.size, 16, (x, y) => {
      const open = -0.0004 * wave(drift.at(x, y) * 1.1 - 0.3);
      return 0.3 * far.at(x, y) + open;
    }).resample(part.cell);
    return near.map((value, i) => value + background.get(i));
  };
  const cosine = blend(structure.cosine, Math.cos);
  const sine = blend(structure.sine, Math.sin);
  return ({ x, y }: Point): number => (Math.atan2(sine.at(x, y), cosine.at(x, y)) + Math.PI) / 2;
}
