import { fade, type Rgb, toHex } from './colour';
import { type Easel, SIDE } from './easel';
import { type Point, polar } from './geometry';

const PASSES = [
  { marks: 7000, length: 24 },
  { marks: 14000, length: 11 },
];
const EDGE_CONTRAST = 26;

function contrast(a: Rgb, b: Rgb): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
}

/** Breaks smooth areas into brush marks of slightly varied colour, and keeps clear of edges. */
export function gouache(easel: Easel): void {
  const { chance } = easel;
  const colourAt = easel.snapshot();
  for (const { marks, length } of PASSES) {
    for (let mark = 0; mark < marks; mark++) {
      const at: Point = [chance.between(0, SIDE), chance.between(0, SIDE)];
      const angle = chance.noise(at[0] / 420, at[1] / 300) * 0.3 - 0.12 + chance.spread(0.2);
      const colour = colourAt(...at);
      const crossesEdge = [-1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1].some((step) => {
        const [x, y] = polar(at, angle, step * length);
        return [-0.2, 0, 0.2].some(
          (side) => contrast(colour, colourAt(x, y + side * length)) > EDGE_CONTRAST,
        );
      });
      if (crossesEdge) continue;
      const [value, warmth] = [chance.spread(10), chance.spread(7)];
      const mixed = toHex([
        colour[0] + value + warmth,
        colour[1] + value,
        colour[2] + value - warmth,
      ]);
      easel.dab(at, length, length * 0.22, fade(mixed, 0.55), angle);
    }
  }
}
