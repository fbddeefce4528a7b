import { expect, test } from 'vitest';
import { spellMinutes, spellStars } from './recipe-text';

test('times are given in hours and minutes', () => {
  expect([0, 45, 60, 70, 485].map(spellMinutes)).toEqual([
    '0 min',
    '45 min',
    '1 hr',
    '1 hr 10 min',
    '8 hr 5 min',
  ]);
});

test('a rating is 20 a star, and halves round up', () => {
  expect([20, 70, 87, 100].map(spellStars)).toEqual(['1.0', '3.5', '4.4', '5.0']);
});
