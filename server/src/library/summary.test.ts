import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarise } from './summary';

test('short text is left alone, and long text is cut at a word', () => {
  expect(summarise('a'.repeat(190))).toBe('a'.repeat(190));
  expect(summarise('lentils '.repeat(40))).toMatch(/^(lentils )+lentils…$/);
});

test('a summary is the start of its text, in at most 190 whole characters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 400, size: 'max' }), (text) => {
      const summary = summarise(text);
      expect([...summary].length).toBeLessThanOrEqual(190);
      expect(summary).not.toMatch(/\p{Surrogate}/u);
      expect(text.startsWith(summary.replace(/…$/, ''))).toBe(true);
    }),
    { seed: 1 },
  );
});
