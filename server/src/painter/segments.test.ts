import { CANVAS_SIZES } from '@brushwork/contracts/painting';
import { describe, expect, it } from 'vitest';
import { readPicture } from './analysis/picture';
import { studyPicture } from './analysis/study';
import { fillShape } from './marks/fill';
import { createRandom } from './random';
import { findSegments } from './segments';
import { testPicture } from './test-pictures';

const ringsOf = (path: string) =>
  path
    .split('M')
    .slice(1)
    .map((ring) =>
      [...ring.matchAll(/(\d+) (\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) })),
    );

/** Positive for an outer boundary, negative for a hole. */
const signedArea = (ring: { x: number; y: number }[]) =>
  ring.reduce((sum, to, i) => {
    const from = ring.at(i - 1) ?? to;
    return sum + (from.x * to.y - to.x * from.y) / 2;
  }, 0);

describe('findSegments', () => {
  it.each([
    ['landscape', 'square'],
    ['flat', 'tall'],
    ['noise', 'wide'],
  ] as const)(
    'tiles a %s picture with 20 connected regions of similar area',
    async (name, aspect) => {
      const size = CANVAS_SIZES[aspect];
      const picture = await readPicture(await testPicture(name), size);
      const { segments } = findSegments(studyPicture(picture, createRandom(3)));
      expect(segments).toHaveLength(20);

      const covers = new Uint8Array(size.width * size.height);
      for (const { path, box } of segments) {
        const rings = ringsOf(path);
        expect(rings.filter((ring) => signedArea(ring) > 0)).toHaveLength(1);
        const share = rings.reduce((sum, ring) => sum + signedArea(ring), 0) / covers.length;
        expect(share).toBeGreaterThan(0.02);
        expect(share).toBeLessThan(0.1);
        expect(share * covers.length).toBeLessThan(box[2] * box[3]);
        fillShape(rings, size, (y, left, right) => {
          for (let x = left; x < right; x++) covers[y * size.width + x]++;
        });
      }
      // Rounding can leave a stray pixel on a border, which the reveal's overlap hides.
      expect(covers.filter((count) => count !== 1).length / covers.length).toBeLessThan(0.0002);
    },
  );
});
