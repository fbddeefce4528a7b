import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { saveSiteImage, saveThumbnail } from '../files/public-images';
import { config } from '../platform/config';

function read(name: string): Promise<Buffer> {
  return readFile(join(config().bundleDir, 'content', `${name}.webp`));
}

/** Copies `content/<name>.webp` into the store, and returns the file's id. */
export async function installImage(name: string): Promise<string> {
  return saveSiteImage(await read(name));
}

export async function installThumbnail(name: string): Promise<string> {
  return saveThumbnail(await read(name));
}
