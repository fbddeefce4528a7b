import { type Ramp, sample } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import { ease, type Point, polar, spline } from '../studio/geometry';
import { Grid } from '../studio/grid';

/** Piles up spheres, each budding smaller ones, and gives the thickness of the heap. */
function billows(
  easel: Easel,
  width: number,
  height: number,
  margin: number,
  profile: readonly number[],
): Grid {
  const { chance } = easel;
  const relief = new Grid(Math.ceil(width + margin * 2), Math.ceil(height + margin * 2));
  const puff = ([x, y]: Point, z: number, radius: number, buds: number): void => {
    for (let row = Math.floor(y - radius); row <= y + radius; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        const bulge = radius ** 2 - (column - x) ** 2 - (row - y) ** 2;
        if (bulge > 0)
          relief.set(column, row, Math.max(relief.get(column, row), z + Math.sqrt(bulge)));
      }
    }
    for (let bud = 0; bud < buds && radius > 7; bud++) {
      const out = chance.between(0.55, 0.95);
      const centre = polar([x, y], chance.between(-3.6, 0.5), radius * out);
      puff(
        centre,
        z + radius * Math.sqrt(1 - out ** 2) * 0.75,
        radius * chance.between(0.25, 0.46),
        buds - 3,
      );
    }
  };
  const largest = Math.min(height * 0.36, width * 0.13);
  for (let heap = 0; heap < 70; heap++) {
    const across = chance.next();
    const top = height * spline(profile, across);
    const radius = Math.max(3, Math.min(largest, top * 0.5) * chance.between(0.5, 1));
    const rise = Math.max(0, top - radius) * chance.next();
    const z = 10 + (height - rise) * 0.3 + Math.sin(across * Math.PI) * largest * chance.next();
    puff([margin + across * width, margin + height - rise], z, radius, 8);
  }
  return relief;
}

/** A heaped cloud standing on `base`. `profile` is its height from left to right, from 0 to 1. */
export function cumulus(
  easel: Easel,
  base: Point,
  [width, height]: Point,
  ramp: Ramp,
  profile: readonly number[] = [0.08, 0.45, 1, 0.7, 0.4, 0.08],
): void {
  const { chance, light } = easel;
  const margin = height * 0.25 + 16;
  const heap = billows(easel, width, height, margin, profile);
  const cover = new Grid(heap.columns, heap.rows)
    .fill((x, y) => Math.sign(heap.get(x, y)))
    .blurred(1);
  const fine = heap.blurred(1 + height / 160).blurred(1);
  const broad = heap.blurred(height / 16).blurred(height / 16);
  const facing = (relief: Grid, x: number, y: number): number => {
    const east = (relief.read(x - 1, y) - relief.read(x + 1, y)) / 2;
    const north = (relief.read(x, y + 1) - relief.read(x, y - 1)) / 2;
    return (east * light * 0.75 + north * 0.65) / Math.hypot(east, north, 1);
  };
  const [left, top] = [base[0] - width / 2 - margin, base[1] - height - margin];
  easel.shade([left, top, left + heap.columns, base[1] + margin], (x, y) => {
    if (broad.get(Math.round(x - left), Math.round(y - top)) < 0.01) return undefined;
    const u = x - left + chance.fractal(x / 30, y / 22) * 4;
    const v = y - top + chance.fractal(y / 22, x / 30) * 3;
    const rise = (base[1] - y) / height + chance.fractal(x / 150, y / 14, 2) * 0.06;
    const hollow = Math.tanh((fine.read(u, v) - broad.read(u, v)) / (height * 0.12));
    const lit =
      0.3 +
      ease(0, 0.6, rise) * 0.24 +
      facing(fine, u, v) * 0.22 +
      facing(broad, u, v) * 0.3 +
      hollow * 0.08;
    return [sample(ramp, lit), cover.read(u, v) * ease(-0.06, 0.1, rise)];
  });
}

/** A sheet of cloud in perspective between two heights, lit from below. `cover` is from 0 to 1. */
export function cloudSheet(
  easel: Easel,
  [top, bottom]: Point,
  ramp: Ramp,
  cover = 0.4,
  slant = 0.1,
): void {
  const { chance } = easel;
  const offset = chance.between(0, 99);
  const density = (x: number, y: number): number => {
    const distance = 520 / (bottom + 260 - y);
    const across = ((x - SIDE / 2) / 640) * distance;
    const away = distance * 4.2 + across * slant * 6;
    const flecks = chance.fractal(across * 15 + away * 3, away * 9, 3);
    return chance.fractal(across + offset, away, 3) + flecks * 0.15;
  };
  easel.shade([0, top, SIDE, bottom], (x, y) => {
    const here = density(x, y);
    const thickness =
      here + cover - 0.5 - ease(bottom - 60, bottom, y) * 0.7 - ease(top + 80, top, y) * 0.9;
    if (thickness < 0) return undefined;
    const underside = here - density(x + easel.light * 4, y + 7);
    return [
      sample(ramp, 0.74 + underside * 0.8 - thickness * 0.5),
      ease(-0.02, 0.5, thickness) * 0.92,
    ];
  });
}
