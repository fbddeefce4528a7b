/** Cuts the starter profile pictures out of the library: `npx tsx server/tools/profile-images.ts`. */
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { STARTER_PROFILE_IMAGES } from '../src/starter/profile-images';

const SIDE = 256;
const content = fileURLToPath(new URL('../content', import.meta.url));

await mkdir(`${content}/profiles`, { recursive: true });
for (const { picture, x, y, side } of STARTER_PROFILE_IMAGES) {
  const source = sharp(`${content}/pictures/${picture}.webp`);
  const { width } = await source.metadata();
  const pixels = (fraction: number): number => Math.round(fraction * width);
  await source
    .extract({
      left: pixels(x - side / 2),
      top: pixels(y - side / 2),
      width: pixels(side),
      height: pixels(side),
    })
    .resize(SIDE)
    .webp({ quality: 80 })
    .toFile(`${content}/profiles/${picture}.webp`);
}
