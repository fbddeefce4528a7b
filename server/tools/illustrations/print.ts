import sharp from 'sharp';
import { type Art, markup } from './shapes';

const MAX_BYTES = 30_000;

const SHADOW = `
<filter id="lift" filterUnits="userSpaceOnUse" x="-800" y="-600" width="1600" height="1200">
  <feDropShadow dx="3" dy="5" stdDeviation="3.5" flood-color="#40221a" flood-opacity=".26"/>
</filter>`;

// "wash" is uneven paint and "tooth" is the grain of the paper.
const TEXTURE = `
<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600" color-interpolation-filters="sRGB">
  <filter id="wash"><feTurbulence type="fractalNoise" baseFrequency=".008 .03" numOctaves="4"/><feColorMatrix type="saturate" values="0"/></filter>
  <filter id="tooth"><feTurbulence type="fractalNoise" baseFrequency=".45" numOctaves="2"/><feColorMatrix type="saturate" values="0"/></filter>
  <rect width="800" height="600" fill="#808080"/>
  <rect width="800" height="600" filter="url(#wash)" opacity=".5"/>
  <rect width="800" height="600" filter="url(#tooth)" opacity=".55"/>
</svg>`;

const texture = await sharp(Buffer.from(TEXTURE)).png().toBuffer();

/** Rasterises 800 × 600 art on textured paper, as the best WebP that fits the size limit. */
export async function print(art: Art): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600" stroke-linecap="round" stroke-linejoin="round" color-interpolation-filters="sRGB">${SHADOW}${markup(art)}</svg>`;
  const { data, info } = await sharp(Buffer.from(svg))
    .composite([{ input: texture, blend: 'soft-light' }])
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (let quality = 88; quality >= 40; quality -= 6) {
    const webp = await sharp(data, { raw: info })
      .removeAlpha()
      .webp({ quality, smartSubsample: true })
      .toBuffer();
    if (webp.length <= MAX_BYTES) return webp;
  }
  throw new Error(`The picture has too much detail to fit in ${MAX_BYTES} bytes.`);
}
