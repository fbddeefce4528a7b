import { blend, type Ramp, sample } from '../studio/colour';
import { type Easel, PIXELS, SCALE, SIDE } from '../studio/easel';
import { clamp, ease } from '../studio/geometry';
import { Grid } from '../studio/grid';

type Peak = readonly [x: number, height: number, halfWidth: number];

export interface Range {
  base: number;
  peaks: readonly Peak[];
  rock: Ramp;
  /** The colour that the foot of the range dissolves into, and how far. */
  mist: readonly [colour: string, strength: number];
  /** Snow above a height, or turf on the gentler slopes. */
  snow?: readonly [ramp: Ramp, line: number];
  turf?: Ramp;
  /** Flat tops and sheer, layered sides. */
  cliffs?: boolean;
}

const ROWS = 420;
/** The share of the rows that lies in front of the summits. */
const FRONT = 0.8;

function survey(easel: Easel, { peaks, cliffs }: Range, depth: number): Grid {
  const { chance } = easel;
  const offset = chance.between(0, 99);
  const grain = Math.max(...peaks.map(([, height]) => height)) * (cliffs ? 0.4 : 0.62);
  return new Grid(PIXELS, ROWS).fill((column, row) => {
    const [x, z] = [column / SCALE, (row / ROWS - FRONT) * depth];
    let crags = 0;
    for (let zoom = 1; zoom < (cliffs ? 9 : 20); zoom *= 2.1) {
      crags +=
        (0.4 - Math.abs(chance.noise((x / grain) * zoom + offset, (z / grain) * zoom * 0.55))) /
        zoom ** 1.15;
    }
    let ground = 0;
    for (const [centre, height, halfWidth] of peaks) {
      const [east, north] = [Math.abs(x - centre + z * 0.15), Math.abs(z)];
      const inward = 1 - (Math.hypot(east, north) * 0.6 + (east + north) * 0.4) / halfWidth;
      const edge = inward + crags * 0.11;
      const share = cliffs
        ? clamp((edge - 0.06) / 0.44) * 0.36 +
          ease(0.46, 0.54, edge) * 0.4 +
          ease(0.55, 0.6, edge) * 0.18 +
          clamp(edge) * 0.08
        : Math.max(0, inward + crags * (0.17 - inward * 0.11)) ** 1.2;
      ground = Math.max(ground, share * height);
    }
    return ground;
  });
}

/** How far below the shadow of its sunward neighbours each cell lies. */
function castShadows(heights: Grid, light: number): Grid {
  const shadows = new Grid(PIXELS, ROWS);
  for (let row = 0; row < ROWS; row++) {
    let ceiling = 0;
    for (let step = 0; step < PIXELS; step++) {
      const column = light < 0 ? step : PIXELS - 1 - step;
      ceiling = Math.max(ceiling - 0.45, heights.get(column, row));
      shadows.set(column, row, ceiling - heights.get(column, row));
    }
  }
  return shadows;
}

/** Mountains modelled as a height field, so that faces catch the light and cast real shadows. */
export function mountains(easel: Easel, range: Range): void {
  const { base, peaks, rock, mist, snow, turf, cliffs } = range;
  const { chance, light } = easel;
  const tallest = Math.max(...peaks.map(([, height]) => height));
  const depth = Math.max(...peaks.map(([, , halfWidth]) => halfWidth)) * 1.25;
  const heights = survey(easel, range, depth);
  const shadows = castShadows(heights, light);
  // For each pixel above the base, the row of the nearest ground that reaches it.
  const seen = new Grid(PIXELS, Math.ceil(tallest * 1.2 * SCALE));
  for (let column = 0; column < PIXELS; column++) {
    for (let row = 1, level = 0; row < ROWS; row++) {
      while (level < heights.get(column, row) * SCALE - 0.5) seen.set(column, level++, row);
    }
  }
  easel.shade([0, base - tallest * 1.15, SIDE, base + 1], (x, y) => {
    // Shifting each level sideways breaks up the vertical streaks of a height field.
    const bed = cliffs
      ? y / 58 +
        chance.noise(Math.floor(x / 37 + y / 400), 5) * 0.3 +
        chance.noise(y / 130, x / 500) * 0.5
      : 0;
    const shifted =
      x +
      (cliffs
        ? chance.noise(Math.floor(bed), 9) * 6 + chance.noise(x / 30, y / 30)
        : chance.fractal(x / 50, y / 22) * 2.5);
    const [column, height] = [Math.round(shifted * SCALE), base - y];
    const row = seen.get(column, Math.round(height * SCALE));
    if (row === 0) return undefined;
    const east = (heights.get(column - 2, row) - heights.get(column + 2, row)) * (SCALE / 4);
    const south =
      (heights.get(column, row + 1) - heights.get(column, row - 1)) * (ROWS / depth / 2);
    const steepness = Math.hypot(east, south);
    const facing = (east * light) / Math.hypot(steepness, 1);
    const sunlit = ease(-0.25, 0.05, facing) * ease(5, 0, shadows.get(column, row));
    const strata = cliffs
      ? chance.fractal(x / 260, y / 24) * 0.07 +
        ease(0.8, 1, bed % 1) * 0.1 -
        ease(0.14, 0, bed % 1) * 0.14
      : 0;
    const lit = 0.26 + sunlit * 0.42 + facing * 0.3 + strata;
    let colour = sample(rock, lit);
    if (turf)
      colour = blend(
        colour,
        sample(turf, lit),
        ease(1.15, 0.9, steepness + (cliffs ? 0 : height / tallest - 0.55)),
      );
    if (snow) {
      const lying =
        height - snow[1] - (steepness - 1.1) * tallest * 0.42 + chance.fractal(x / 40, y / 40) * 25;
      colour = blend(colour, sample(snow[0], lit), ease(-4, 4, lying));
    }
    return [blend(colour, sample(mist[0]), ease(tallest * 0.7, -10, height) * mist[1]), 1];
  });
}
