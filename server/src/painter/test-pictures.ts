import sharp, { type Sharp } from 'sharp';
import { createRandom } from './random';

const LANDSCAPE = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">
  <rect width="600" height="600" fill="#a9d2f0"/>
  <circle cx="440" cy="140" r="70" fill="#ffe27a"/>
  <path d="M0 380 L170 150 L330 370 L450 290 L600 390 V600 H0Z" fill="#56608c"/>
  <path d="M0 470 Q300 370 600 480 V600 H0Z" fill="#1f4d2a"/>
  <rect x="360" y="430" width="110" height="80" fill="#c8372d"/>
</svg>`;

function plain(background: string): Sharp {
  return sharp({ create: { width: 300, height: 200, channels: 4, background } });
}

function noise(): Sharp {
  const random = createRandom(5);
  const pixels = Uint8Array.from({ length: 300 * 300 * 3 }, () => (random() < 0.5 ? 0 : 255));
  return sharp(pixels, { raw: { width: 300, height: 300, channels: 3 } });
}

const landscape = (): Sharp => sharp(Buffer.from(LANDSCAPE));

const PICTURES = {
  landscape,
  noise,
  black: (): Sharp => plain('#000000'),
  white: (): Sharp => plain('#ffffff'),
  flat: (): Sharp => plain('#3a7bd5'),
  transparent: (): Sharp => plain('#00000000'),
  tiny: (): Sharp => landscape().resize(150),
  'sixteen-bit grey': (): Sharp => landscape().toColourspace('grey16'),
};

export type TestPicture = keyof typeof PICTURES;
export const TEST_PICTURES = Object.keys(PICTURES) as TestPicture[];

/** A PNG for the painter's tests: one ordinary scene, and the awkward kinds that people upload. */
export function testPicture(name: TestPicture): Promise<Buffer> {
  return PICTURES[name]().png().toBuffer();
}
