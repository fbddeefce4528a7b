import { difference, mix, type Rgb } from '../colour';
import type { Random } from '../random';
import type { Picture } from './picture';

const SAMPLES = 2500;
const ROUNDS = 6;

/** The few colours that best stand for a picture (k-means, started from its extremes). */
export function findPalette(picture: Picture, count: number, random: Random): Rgb[] {
  const samples = Array.from({ length: SAMPLES }, () =>
    picture.get(Math.floor(random() * picture.red.values.length)),
  );
  let palette = samples.slice(0, 1);
  const gaps = samples.map(() => Infinity);
  while (palette.length < count) {
    const newest = palette.at(-1) ?? [0, 0, 0];
    samples.forEach((sample, i) => {
      gaps[i] = Math.min(gaps[i] ?? 0, difference(sample, newest));
    });
    palette.push(samples[gaps.indexOf(Math.max(...gaps))] ?? newest);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const means = palette.map((colour) => ({ colour, weight: 0 }));
    for (const sample of samples) {
      const mean = means[nearestColour(palette, sample)];
      if (mean) mean.colour = mix(mean.colour, sample, 1 / ++mean.weight);
    }
    palette = means.map((mean) => mean.colour);
  }
  return palette;
}

/** The index of the palette's closest match. */
export function nearestColour(palette: readonly Rgb[], colour: Rgb): number {
  let nearest = 0;
  let least = Infinity;
  for (let i = 0; i < palette.length; i++) {
    const gap = difference(palette[i] ?? colour, colour);
    if (gap < least) {
      least = gap;
      nearest = i;
    }
  }
  return nearest;
}
