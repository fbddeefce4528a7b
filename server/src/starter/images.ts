import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { saveImage } from '../files/files';
import { config } from '../platform/config';

const THUMBNAIL_SIDE = 360;

function read(name: string): Promise<Buffer> {
  return readFile(join(config().bundleDir, 'content', `${name}.webp`));
}

async function save(bytes: Buffer): Promise<string> {
  const { width, height } = await sharp(bytes).metadata();
  return (await saveImage({ bytes, width, height }, { audience: 'everyone' })).id;
}

/** Copies `content/<name>.webp` into the store, and returns the file's id. */
export async function installImage(name: string): Promise<string> {
  return save(await read(name));
}

export async function installThumbnail(name: string): Promise<string> {
  const small = sharp(await read(name)).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' });
  return save(await small.webp({ quality: 72, effort: 2 }).toBuffer());
}
