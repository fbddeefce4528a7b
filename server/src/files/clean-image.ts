import { LIMITS } from '@brushwork/contracts/limits';
import { UPLOAD_ERRORS } from '@brushwork/contracts/uploads';
import sharp, { type Metadata } from 'sharp';
import { invalid, type Refusal } from '../platform/errors';
import type { EncodedImage } from './files';

const FORMATS = ['png', 'jpeg', 'gif', 'webp', 'svg'];
const DECODE_TIMEOUT_SECONDS = 20;
const WEBP_QUALITY = 86;

export interface Bounds {
  width: number;
  height: number;
}

const refuse = (message: string): Refusal => invalid(message, 'file');

/** Reads the header alone, so that a small file which claims a vast size is never decoded. */
async function inspect(upload: Buffer): Promise<Metadata> {
  try {
    return await sharp(upload, { limitInputPixels: false }).metadata();
  } catch (error) {
    const isUnknown = upload.length === 0 || /unsupported image format/.test(String(error));
    throw refuse(isUnknown ? UPLOAD_ERRORS.wrongType : UPLOAD_ERRORS.damaged);
  }
}

/**
 * Decodes an upload and encodes it anew: upright, in sRGB, inside the bounds and without metadata.
 * Its content decides its type; its name and declared type play no part.
 */
export async function cleanImage(upload: Buffer, bounds: Bounds): Promise<EncodedImage> {
  const { format, width, height, pages = 1 } = await inspect(upload);
  if (!FORMATS.includes(format)) throw refuse(UPLOAD_ERRORS.wrongType);
  if (width * height > LIMITS.imagePixels) throw refuse(UPLOAD_ERRORS.tooManyPixels);
  if (format === 'gif' && pages > 1) throw refuse(UPLOAD_ERRORS.animated);
  if (Math.min(width, height) < LIMITS.imageMinSide) throw refuse(UPLOAD_ERRORS.tooSmall);

  try {
    // Phones and editors often write files that decode with a warning; only real damage is refused.
    const { data, info } = await sharp(upload, {
      limitInputPixels: LIMITS.imagePixels,
      failOn: 'error',
      autoOrient: true,
    })
      .timeout({ seconds: DECODE_TIMEOUT_SECONDS })
      .resize({ ...bounds, fit: 'inside', withoutEnlargement: true })
      .webp({ quality: WEBP_QUALITY, effort: 2 })
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, width: info.width, height: info.height };
  } catch {
    throw refuse(UPLOAD_ERRORS.damaged);
  }
}
