import sharp from 'sharp';
import { saveImage } from './files';

const THUMBNAIL_SIDE = 360;

/** Stores WebP that anyone may see, and returns the file's id. */
export async function saveSiteImage(bytes: Buffer): Promise<string> {
  const { width, height } = await sharp(bytes).metadata();
  return (await saveImage({ bytes, width, height }, { audience: 'everyone' })).id;
}

export async function saveThumbnail(bytes: Buffer): Promise<string> {
  const small = sharp(bytes).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' });
  return saveSiteImage(await small.webp({ quality: 72, effort: 2 }).toBuffer());
}
