import { randomBytes } from 'node:crypto';
import { UPLOAD_ERRORS } from '@brushwork/contracts/uploads';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import type { Client } from '../../test/client';
import { picture } from '../../test/pictures';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { db } from '../platform/database/database';
import { files } from './tables';

useSite();

let ann: Client;
beforeAll(async () => {
  ann = (await createProgram({ users: [{ name: 'ann' }] })).people.ann;
});

const svg = (side: number, inside = '') =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${inside}</svg>`,
  );

async function stored(upload: Awaited<ReturnType<Client['upload']>>) {
  expect(upload.status).toBe(201);
  return sharp((await ann.get(upload.data.files[0].url)).bytes).metadata();
}

test.for([
  ['png', () => picture().png().toBuffer()],
  ['jpeg', () => picture().jpeg().toBuffer()],
  ['CMYK jpeg', () => picture().toColourspace('cmyk').jpeg().toBuffer()],
  ['16-bit grey png', () => picture().toColourspace('grey16').png().toBuffer()],
  ['gif', () => picture().gif().toBuffer()],
  ['webp', () => picture().webp().toBuffer()],
  ['svg', async () => svg(300, '<script>alert(1)</script><circle r="90" fill="red"/>')],
] as const)('a %s is stored as a WebP, whatever its name says', async ([, make]) => {
  const upload = await ann.upload(await make(), { name: '../my "photo" (1) ü.exe' });
  expect((await stored(upload)).format).toBe('webp');
  expect(upload.data.files[0].url).toMatch(/^\/api\/files\/[\da-f-]{36}$/);
});

test('a photo is turned upright, scaled to fit and stripped of its metadata', async () => {
  const sideways = await picture(3000, 2000)
    .withExif({ IFD0: { Artist: 'Ann' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

  const small = await stored(await ann.upload(sideways));
  expect([small.width, small.height, small.exif]).toEqual([333, 500, undefined]);
  const large = await stored(
    await ann.upload(sideways, { fields: { resize_to_fit: '1920x1080' } }),
  );
  expect([large.width, large.height]).toEqual([720, 1080]);
});

async function animatedGif() {
  const frames = await Promise.all(
    ['red', 'blue'].map((colour) => picture(200, 200, colour).png().toBuffer()),
  );
  return sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
}

async function cutShort() {
  const noise = sharp(randomBytes(300 * 300 * 3), {
    raw: { width: 300, height: 300, channels: 3 },
  });
  return (await noise.jpeg().toBuffer()).subarray(0, 9000);
}

test.for([
  ['text', 422, UPLOAD_ERRORS.wrongType, async () => Buffer.from('not a picture')],
  ['nothing', 422, UPLOAD_ERRORS.wrongType, async () => Buffer.alloc(0)],
  ['a tiff', 422, UPLOAD_ERRORS.wrongType, () => picture().tiff().toBuffer()],
  ['a narrow picture', 422, UPLOAD_ERRORS.tooSmall, () => picture(800, 149).png().toBuffer()],
  ['an animated gif', 422, UPLOAD_ERRORS.animated, animatedGif],
  ['half a jpeg', 422, UPLOAD_ERRORS.damaged, cutShort],
  ['a small file of vast size', 422, UPLOAD_ERRORS.tooManyPixels, async () => svg(30_000)],
  ['one byte too many', 413, UPLOAD_ERRORS.tooLarge, async () => Buffer.alloc(4_250_001)],
] as const)('%s is refused, and nothing is stored', async ([, status, error, make]) => {
  const before = await db().$count(files);
  expect(await ann.upload(await make())).toMatchObject({ status, error });
  expect(await db().$count(files)).toBe(before);
});

test('a form with two files, no file or a bad size is refused', async () => {
  const bytes = await picture().png().toBuffer();
  const form = new FormData();
  form.append('file', new Blob([bytes]), 'a.png');
  form.append('file', new Blob([bytes]), 'b.png');

  expect((await ann.post('/api/files/upload', form)).error).toBe(UPLOAD_ERRORS.tooMany);
  expect((await ann.post('/api/files/upload', {})).status).toBe(415);
  expect((await ann.upload(bytes, { fields: { resize_to_fit: '9000x9000' } })).status).toBe(422);
});
