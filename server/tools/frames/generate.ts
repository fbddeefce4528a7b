// Renders the starter frames: `npx tsx server/tools/frames/generate.ts`.
// Each is a nine-slice image for `border-image: url(…) 25% stretch`.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { Chance } from '../scenes/studio/chance';
import { type Rgb, sample } from '../scenes/studio/colour';
import { ease, spline } from '../scenes/studio/geometry';
import { type Band, type Finish, MOULDINGS } from './mouldings';

const SIZE = 384;
const WIDTH = SIZE / 4;
const FOLDER = new URL('../../content/frames/', import.meta.url);
/** How squarely the top, right, bottom and left sides face a light at the upper left. */
const FACING = [0.85, -0.5, -0.85, 0.5];

/** The finish and height of a moulding, `inset` pixels from its outer edge. */
function section(bands: readonly Band[], inset: number): { finish: Finish; height: number } {
  let start = 0;
  for (const [index, { width, profile, finish }] of bands.entries()) {
    if (inset < start + width || index === bands.length - 1) {
      return { finish, height: spline(profile, (inset - start) / width) };
    }
    start += width;
  }
  throw new Error('A moulding needs at least one band.');
}

function colourAt(bands: readonly Band[], chance: Chance, x: number, y: number): Rgb {
  const insets = [y, SIZE - x, SIZE - y, x];
  const [nearest = 0, next = 0] = insets.toSorted((a, b) => a - b);
  if (nearest > WIDTH) return sample(section(bands, WIDTH).finish.ramp, 0.3);
  const side = insets.indexOf(nearest);
  const facing = FACING[side] ?? 0;
  const heightAt = (step: number): number => section(bands, nearest + step).height;
  const { finish, height } = section(bands, nearest);

  const slope = (heightAt(1) - heightAt(-1)) / 2;
  const lit = (slope * facing) / Math.hypot(slope, 1);
  const highlight = Math.exp(-(((lit - 0.3) / 0.2) ** 2)) * finish.shine;
  const hollow = Math.max(0, (heightAt(-5) + heightAt(5)) / 2 - height) * 0.035;
  const cast = ease(0, 12, heightAt(-Math.sign(facing) * 11) - height) * 0.14;

  const length = (side % 2 ? y : x) + side * 900;
  const ring = nearest + chance.noise(length / 170, nearest / 45) * 4;
  const grain = chance.fractal(length / 420, ring / 11, 3) * finish.grain;
  const joint = finish.seamless ? 0 : ease(2.5, 0, next - nearest) * 0.14;
  const rim = ease(4, 0, nearest) * 0.2;

  return sample(
    finish.ramp,
    0.52 + facing * 0.03 + lit * 0.42 + highlight + grain - hollow - cast - joint - rim,
  );
}

for (const [key, bands] of Object.entries(MOULDINGS)) {
  const chance = new Chance(key);
  const pixels = Buffer.alloc(SIZE * SIZE * 3);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      pixels.set(colourAt(bands, chance, x + 0.5, y + 0.5), (y * SIZE + x) * 3);
    }
  }
  const file = await sharp(pixels, { raw: { width: SIZE, height: SIZE, channels: 3 } })
    .webp({ quality: 86, effort: 6, smartSubsample: true })
    .toBuffer();
  await writeFile(new URL(`${key}.webp`, FOLDER), file);
  console.log(`${key}: ${file.length} bytes`);
}
