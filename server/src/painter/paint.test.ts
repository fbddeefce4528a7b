import { NEUTRAL_SETTINGS } from '@brushwork/contracts/painting';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { type PaintRequest, type PaintResult, paint } from './paint';
import { testPicture } from './test-pictures';

describe('paint', () => {
  let request: PaintRequest;
  let work: PaintResult;
  const progress: number[] = [];

  beforeAll(async () => {
    const source = await testPicture('landscape');
    request = {
      source,
      aspect: 'wide',
      renderer: 'pointillist',
      settings: NEUTRAL_SETTINGS,
      seed: 7,
    };
    work = await paint(request, (fraction) => progress.push(fraction));
  });

  it('makes each image in its format and size', async () => {
    const images = [work.final, work.display, work.thumbnail, work.outline];
    expect(await Promise.all(images.map((image) => sharp(image).metadata()))).toMatchObject([
      { format: 'jpeg', width: 1600, height: 1200 },
      { format: 'webp', width: 1024, height: 768 },
      { format: 'webp', width: 480, height: 360 },
      { format: 'webp', width: 1024, height: 768 },
    ]);
  });

  it('reports progress that rises to 1', () => {
    expect(progress.length).toBeGreaterThan(4);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it('gives another painting for another seed, and then the same again for the same', async () => {
    const other = await paint({ ...request, seed: 8 });
    expect(other.final.equals(work.final)).toBe(false);
    const again = await paint(request);
    for (const image of ['final', 'display', 'thumbnail', 'outline'] as const) {
      expect(again[image].equals(work[image])).toBe(true);
    }
    expect(again.segments).toEqual(work.segments);
  });

  it('keeps within its byte limits for pure noise, with settings out of range', async () => {
    const source = await testPicture('noise');
    const settings = { brush_size: Number.NaN, detail: 99, vibrance: 99 };
    const noisy = await paint({ ...request, source, settings, aspect: 'square' });
    expect(noisy.display.length).toBeLessThanOrEqual(125_000);
    expect(noisy.thumbnail.length).toBeLessThanOrEqual(30_000);
    expect(noisy.outline.length).toBeLessThanOrEqual(40_000);
    expect(JSON.stringify(noisy.segments).length).toBeLessThanOrEqual(25_000);
  });

  it('rejects a file that is not an image', async () => {
    await expect(paint({ ...request, source: Buffer.from('not a picture') })).rejects.toThrow(
      /unsupported image format/,
    );
  });
});
