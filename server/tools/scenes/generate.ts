// Paints the starter pictures: `npx tsx server/tools/scenes/generate.ts [key…]`.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { Easel, PIXELS } from './studio/easel';
import { gouache } from './studio/gouache';
import { FLOWER_SCENES } from './subjects/flowers';
import { HILL_SCENES } from './subjects/hills';
import { SEA_SCENES } from './subjects/sea';
import { SKY_SCENES } from './subjects/sky';
import { TREE_SCENES } from './subjects/trees';

const SCENES = [...HILL_SCENES, ...SEA_SCENES, ...TREE_SCENES, ...FLOWER_SCENES, ...SKY_SCENES];
const FOLDER = new URL('../../content/pictures/', import.meta.url);
const MAX_BYTES = 220_000;

/** Encodes at the best quality that fits the size limit. */
async function encode(easel: Easel): Promise<Buffer> {
  const { data } = easel.context.getImageData(0, 0, PIXELS, PIXELS);
  const image = sharp(data, { raw: { width: PIXELS, height: PIXELS, channels: 4 } }).removeAlpha();
  for (let quality = 84; quality > 0; ) {
    const file = await image.webp({ quality }).toBuffer();
    if (file.length <= MAX_BYTES) return file;
    quality -= Math.ceil(2 + (1 - MAX_BYTES / file.length) * 45);
  }
  throw new Error(`The picture is too detailed to fit in ${MAX_BYTES} bytes.`);
}

const wanted = process.argv.slice(2);
const unknown = wanted.filter((key) => !SCENES.some((scene) => scene.key === key));
if (unknown.length > 0) throw new Error(`There is no scene called ${unknown.join(' or ')}.`);

for (const { key, light, paint } of SCENES) {
  if (wanted.length > 0 && !wanted.includes(key)) continue;
  const easel = new Easel(key, light);
  paint(easel);
  gouache(easel);
  const file = await encode(easel);
  await writeFile(new URL(`${key}.webp`, FOLDER), file);
  console.log(`${key}: ${Math.round(file.length / 1000)} KB`);
}
