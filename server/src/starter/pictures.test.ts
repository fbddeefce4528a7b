import { readdir, readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { STARTER_FRAMES } from './frames';
import { STARTER_PICTURES } from './pictures';

describe.each([
  { folder: 'pictures', list: STARTER_PICTURES, side: 1600, maxBytes: 220_000 },
  { folder: 'frames', list: STARTER_FRAMES, side: 384, maxBytes: 9000 },
])('starter $folder', ({ folder, list, side, maxBytes }) => {
  const directory = new URL(`../../content/${folder}/`, import.meta.url);
  const names = list.map(({ key }) => `${key}.webp`);

  it('lists every file once', async () => {
    expect(names.toSorted()).toEqual((await readdir(directory)).toSorted());
  });

  it('ships square images within the size limit', async () => {
    for (const name of names) {
      const file = await readFile(new URL(name, directory));
      expect(await sharp(file).metadata(), name).toMatchObject({ width: side, height: side });
      expect(file.length, name).toBeLessThanOrEqual(maxBytes);
    }
  });
});
