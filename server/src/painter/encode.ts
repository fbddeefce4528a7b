import sharp, { type Sharp } from 'sharp';
import type { Sheet } from './surfaces/sheet';

export interface WebpLimits {
  /** The longer side, in pixels. */
  side: number;
  bytes: number;
  /** The quality to try first. */
  quality: number;
}

const LOWEST_QUALITY = 24;

export function toImage(sheet: Sheet): Sharp {
  return sharp(sheet.bytes, { raw: { ...sheet.size, channels: 3 } });
}

/** Encodes within a byte limit, giving up quality first and then size. */
export async function toWebp(image: Sharp, limits: WebpLimits): Promise<Buffer> {
  let { side, quality } = limits;
  const { data, info } = await image
    .resize(side, side, { fit: 'inside' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  for (;;) {
    const encoded = await sharp(data, { raw })
      .resize(side, side, { fit: 'inside' })
      .webp({ quality, effort: 2 })
      .toBuffer();
    if (encoded.length <= limits.bytes) return encoded;
    // Each attempt is costly, so aim a little under: size goes roughly with quality and with area.
    const wanted = quality * ((0.95 * limits.bytes) / encoded.length) ** 1.7;
    quality = Math.max(LOWEST_QUALITY, Math.floor(wanted));
    if (wanted < LOWEST_QUALITY) side = Math.floor(side * (wanted / LOWEST_QUALITY) ** 0.36);
  }
}
