import { expect, test } from 'vitest';
import { serialRounds } from './request-rounds';

const requests = (...spans) =>
  spans.map(([startedAt, endedAt]) => ({ url: '', bytes: 0, startedAt, endedAt }));

test('requests that overlap share a round, which follows the page', () => {
  expect(serialRounds(requests([0, 110]))).toBe(1);
  expect(serialRounds(requests([0, 110], [105, 400], [120, 230], [125, 500]))).toBe(2);
});

test('a request that begins after another has ended is a round later', () => {
  expect(serialRounds(requests([0, 110], [350, 460], [120, 900], [120, 230], [240, 345]))).toBe(4);
});
