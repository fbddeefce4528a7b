/**
 * Writes the sample of each style that people choose from.
 *
 *   npx tsx server/tools/style-samples.ts
 */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { NEUTRAL_SETTINGS, RENDERER_NAMES } from '@brushwork/contracts/painting';
import sharp from 'sharp';
import { toWebp } from '../src/painter/encode';
import { paint } from '../src/painter/paint';

const SCENE = new URL('../content/pictures/lighthouse-point.webp', import.meta.url);
const FOLDER = new URL('../content/styles/', import.meta.url);
/** Close enough that single marks can be seen. */
const CROP = { left: 560, top: 200, width: 940, height: 940 };

const source = await readFile(SCENE);
await mkdir(FOLDER, { recursive: true });
for (const renderer of RENDERER_NAMES) {
  const { final } = await paint({
    source,
    aspect: 'square',
    renderer,
    settings: NEUTRAL_SETTINGS,
    seed: 1,
  });
  const sample = await toWebp(sharp(final).extract(CROP), {
    side: 400,
    bytes: 30_000,
    quality: 78,
  });
  await writeFile(new URL(`${renderer}.webp`, FOLDER), sample);
  console.log(`${renderer}: ${sample.length} bytes`);
}
