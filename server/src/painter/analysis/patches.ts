import type { Random } from '../random';
import { clouds } from '../surfaces/noise';
import type { Picture } from './picture';

/** A division of the canvas into connected parts, numbered from 0, on a grid of cells. */
export interface Partition {
  labels: Int32Array;
  count: number;
  columns: number;
  cell: number;
}

const SPACING = 9;
const ROUNDS = 2;
/** How much a patch prefers staying round to keeping one colour. */
const COMPACTNESS = 0.012 / SPACING ** 2;

/** Divides a picture into a few thousand small patches of even colour (SLIC superpixels). */
export function findPatches(picture: Picture, random: Random): Partition {
  const { columns, rows, cell, size } = picture.red;
  const [red, green, blue] = [picture.red.values, picture.green.values, picture.blue.values];
  // Without some unevenness, a plain sky would divide into a grid.
  const uneven = clouds(size, 80, random).resample(cell).values;
  let centres: Centre[] = [];
  for (let y = 0; y < rows; y += SPACING) {
    for (let x = 0; x < columns; x += SPACING) {
      const column = Math.min(columns - 1, Math.floor(x + random() * SPACING));
      const row = Math.min(rows - 1, Math.floor(y + random() * SPACING));
      const [r, g, b] = picture.get(row * columns + column);
      centres.push({ x: column, y: row, r, g, b, noise: 0, weight: 1 });
    }
  }

  const nearest = new Int32Array(columns * rows);
  const best = new Float32Array(columns * rows);
  for (let round = 0; round < ROUNDS; round++) {
    best.fill(Infinity);
    centres.forEach((centre, label) => {
      const cx = Math.round(centre.x / centre.weight);
      const cy = Math.round(centre.y / centre.weight);
      const r = centre.r / centre.weight;
      const g = centre.g / centre.weight;
      const b = centre.b / centre.weight;
      const noise = centre.noise / centre.weight;
      for (let y = Math.max(0, cy - SPACING); y <= Math.min(rows - 1, cy + SPACING); y++) {
        for (let x = Math.max(0, cx - SPACING); x <= Math.min(columns - 1, cx + SPACING); x++) {
          const i = y * columns + x;
          const cost =
            ((red[i] ?? 0) - r) ** 2 +
            ((green[i] ?? 0) - g) ** 2 +
            ((blue[i] ?? 0) - b) ** 2 +
            ((uneven[i] ?? 0) - noise) ** 2 * 0.002 +
            ((x - cx) ** 2 + (y - cy) ** 2) * COMPACTNESS;
          if (cost < (best[i] ?? 0)) {
            best[i] = cost;
            nearest[i] = label;
          }
        }
      }
    });
    centres = centres.map(() => ({ x: 0, y: 0, r: 0, g: 0, b: 0, noise: 0, weight: 1e-9 }));
    for (let i = 0; i < nearest.length; i++) {
      const centre = centres[nearest[i] ?? 0];
      if (!centre) continue;
      centre.x += i % columns;
      centre.y += Math.floor(i / columns);
      centre.r += red[i] ?? 0;
      centre.g += green[i] ?? 0;
      centre.b += blue[i] ?? 0;
      centre.noise += uneven[i] ?? 0;
      centre.weight += 1;
    }
  }
  return connectedParts(nearest, columns, cell, 6);
}

/** Sums over a patch's cells; divide by `weight` for the mean. */
type Centre = Record<'x' | 'y' | 'r' | 'g' | 'b' | 'noise' | 'weight', number>;

/** Numbers each connected run of equal values. A run of under `fewest` cells joins a neighbour. */
export function connectedParts(
  values: Int32Array,
  columns: number,
  cell: number,
  fewest: number,
): Partition {
  const labels = new Int32Array(values.length).fill(-1);
  const queue = new Int32Array(values.length);
  let count = 0;
  let size = 0;
  const visit = (i: number, value: number | undefined): void => {
    if (i < 0 || i >= values.length || labels[i] !== -1 || values[i] !== value) return;
    labels[i] = count;
    queue[size++] = i;
  };
  for (let start = 0; start < values.length; start++) {
    if (labels[start] !== -1) continue;
    const value = values[start];
    size = 0;
    visit(start, value);
    for (let next = 0; next < size; next++) {
      const i = queue[next] ?? 0;
      if (i % columns > 0) visit(i - 1, value);
      if (i % columns < columns - 1) visit(i + 1, value);
      visit(i - columns, value);
      visit(i + columns, value);
    }
    if (size >= fewest || start === 0) {
      count++;
      continue;
    }
    const neighbour = labels[start % columns > 0 ? start - 1 : start - columns] ?? 0;
    for (let next = 0; next < size; next++) labels[queue[next] ?? 0] = neighbour;
  }
  return { labels, count, columns, cell };
}
