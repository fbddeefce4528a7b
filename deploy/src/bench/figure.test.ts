import { describe, expect, it } from 'vitest';
import { describeFigure, isMet } from './figure';

const figure = (value, target) => ({
  label: 'paint',
  value,
  unit: 'ms',
  baseline: { label: 'bare', value: 200 },
  target,
});

describe('a figure', () => {
  it.each([
    [{ atMost: 100 }, 100, 101],
    [{ atMostTimes: 1.5 }, 300, 301],
    [{ atLeastTimes: 0.25 }, 50, 49],
    [{ atMostMore: 50 }, 250, 251],
  ])('meets %o at %d and misses it at %d', (target, met, missed) => {
    expect(isMet(figure(met, target))).toBe(true);
    expect(isMet(figure(missed, target))).toBe(false);
  });

  it('is printed beside its baseline, and says when it misses', () => {
    expect(describeFigure(figure(320, { atMostTimes: 1.5 }))).toMatch(
      /^paint +320 ms {3}bare: 200 ms {3}1\.60×, target ≤ 1\.5× {3}MISSED$/,
    );
  });
});
