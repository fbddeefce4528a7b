import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isAnimatedGif } from './animated-gif';

const plain = (background: string) =>
  sharp({ create: { width: 200, height: 200, channels: 3, background } });

test('a GIF with two frames is animated', async () => {
  const frames = await Promise.all(['red', 'blue'].map((colour) => plain(colour).png().toBuffer()));
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  expect(isAnimatedGif(gif)).toBe(true);
});

test('a still GIF is not, even when its colours look like frame markers or it is cut short', async () => {
  const gif = await plain('#2c2c2c').gif().toBuffer();
  for (let length = 0; length <= gif.length; length++) {
    expect(isAnimatedGif(gif.subarray(0, length))).toBe(false);
  }
});
