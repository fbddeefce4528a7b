import { expect, test } from 'vitest';
import { summarise } from './survey-summary';

const of = (...pairs) =>
  summarise(pairs.map(([first, latest], id) => ({ id, text: '', first, latest })));

test('an item added between the rounds does not move the comparison', () => {
  expect(of([4, 5], [5, 5], [null, 1])).toEqual({ first: 4.5, latest: 5 });
});

test('a round that was not answered has no average', () => {
  expect(of([4, null], [3, null], [3, null])).toEqual({ first: 3.3, latest: null });
});
