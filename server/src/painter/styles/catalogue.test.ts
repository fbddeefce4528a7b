import { NEUTRAL_SETTINGS, RENDERER_NAMES, type RendererName } from '@brushwork/contracts/painting';
import { beforeAll, describe, expect, it } from 'vitest';
import { readPicture } from '../analysis/picture';
import { type Study, studyPicture } from '../analysis/study';
import { luma } from '../colour';
import { createRandom } from '../random';
import type { Sheet } from '../surfaces/sheet';
import { TEST_PICTURES, type TestPicture, testPicture } from '../test-pictures';
import { STYLES } from './catalogue';

// Styles work at any size, and a small sheet keeps these tests quick.
async function studyOf(name: TestPicture, side: number) {
  const picture = await readPicture(await testPicture(name), { width: side, height: side });
  return studyPicture(picture, createRandom(1));
}

const render = (name: RendererName, study: Study, settings = NEUTRAL_SETTINGS) =>
  STYLES[name]({ study, settings, random: createRandom(2), progress: () => {} });

/** Tones on a grid inside the margin that some styles leave. */
function tones(side: number, toneAt: (x: number, y: number) => number) {
  const result: number[] = [];
  for (let y = 80; y < side - 80; y += 5)
    for (let x = 80; x < side - 80; x += 5) result.push(toneAt(x, y));
  return result;
}
const tonesOf = (sheet: Sheet) =>
  tones(sheet.size.width, (x, y) => luma(...sheet.get(y * sheet.size.width + x)));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Averages a square grid of tones in blocks, so that single marks and lead lines blend. */
function squint(grid: number[]) {
  const side = Math.sqrt(grid.length);
  const blocks = side / 8;
  const sums = new Array(blocks * blocks).fill(0);
  grid.forEach((tone, i) => {
    sums[Math.floor(i / side / 8) * blocks + Math.floor((i % side) / 8)] += tone;
  });
  return sums;
}

function correlation(a: number[], b: number[]) {
  const covariance = (p: number[], q: number[]) =>
    mean(p.map((v, i) => v * q[i])) - mean(p) * mean(q);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

const SIDE = 640;
let source: number[];
const paintings = {} as Record<RendererName, number[]>;

beforeAll(async () => {
  const study = await studyOf('landscape', SIDE);
  source = tones(SIDE, (x, y) => study.tone.at(x, y));
  for (const name of RENDERER_NAMES) paintings[name] = tonesOf(render(name, study));
});

describe.each(RENDERER_NAMES)('%s', (name) => {
  it('resembles the picture', () => {
    expect(correlation(squint(paintings[name]), squint(source))).toBeGreaterThan(0.6);
  });

  it('is unlike every other style', () => {
    const own = paintings[name];
    for (const other of RENDERER_NAMES.filter((other) => other !== name)) {
      const gaps = paintings[other].map((tone, i) => Math.abs(tone - own[i]));
      expect(mean(gaps), other).toBeGreaterThan(0.04);
    }
  });

  it('is repeatable, and answers to the size of the brush', async () => {
    const small = await studyOf('tiny', 320);
    const pixels = (brush_size: number) =>
      Buffer.from(render(name, small, { ...NEUTRAL_SETTINGS, brush_size }).bytes);
    const fine = pixels(0.5);
    expect(pixels(0.5).equals(fine)).toBe(true);
    expect(pixels(2).equals(fine)).toBe(false);
  });
});

describe('awkward pictures', () => {
  it.each(TEST_PICTURES.filter((name) => name !== 'landscape'))(
    'paints %s in every style',
    async (picture) => {
      const study = await studyOf(picture, 320);
      for (const name of RENDERER_NAMES) {
        const painted = tonesOf(render(name, study));
        // Arithmetic that fails on such a picture comes out as pure black.
        expect(painted.filter((tone) => tone === 0).length / painted.length, name).toBeLessThan(
          0.02,
        );
        if (picture !== 'white' && picture !== 'transparent') continue;
        const median = painted.toSorted((a, b) => a - b)[painted.length >> 1];
        expect(median, name).toBeGreaterThan(0.7);
      }
    },
  );
});
