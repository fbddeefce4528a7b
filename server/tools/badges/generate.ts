// Renders each category's medal in every finish: `npx tsx server/tools/badges/generate.ts`.
import { fileURLToPath } from 'node:url';
import { BADGE_FINISHES } from '@brushwork/contracts/badges';
import sharp from 'sharp';
import { EMBLEMS } from './emblems';
import { drawMedal } from './medal';

const FOLDER = new URL('../../content/badges/', import.meta.url);

for (const [category, emblem] of Object.entries(EMBLEMS)) {
  for (const finish of BADGE_FINISHES) {
    const name = `${category.replaceAll('_', '-')}-${finish}.webp`;
    const { size } = await sharp(Buffer.from(drawMedal(emblem, finish)))
      .webp({ quality: 80, alphaQuality: 80, smartSubsample: true })
      .toFile(fileURLToPath(new URL(name, FOLDER)));
    console.log(`${name}: ${size} bytes`);
  }
}
