// Paints the picture on the welcome page: npx tsx server/tools/welcome-picture.ts
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { NEUTRAL_SETTINGS } from '@brushwork/contracts/painting';
import sharp from 'sharp';
import { paint } from '../src/painter/paint';

const SIDE = 860;

const content = (name: string): string =>
  fileURLToPath(new URL(`../content/${name}`, import.meta.url));

const { final } = await paint({
  source: await readFile(content('pictures/lighthouse-point.webp')),
  aspect: 'square',
  renderer: 'impressionist',
  settings: { ...NEUTRAL_SETTINGS, brush_size: 1.2 },
  seed: 1,
});
await sharp(final).resize(SIDE).webp({ quality: 62, effort: 6 }).toFile(content('welcome.webp'));
