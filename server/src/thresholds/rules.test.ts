import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMet } from './rules';

const target = fc.record({
  measure: fc.constant('steps' as const),
  min: fc.integer({ min: 1, max: 100 }),
  points: fc.integer({ min: 1, max: 20 }),
  label: fc.constant(''),
});

test('a larger amount never earns less, and only a threshold that is met pays', () => {
  fc.assert(
    fc.property(fc.array(target), fc.nat(100), fc.nat(100), (targets, amount, more) => {
      const best = bestMet(targets, amount);
      expect(best !== undefined).toBe(targets.some(({ min }) => min <= amount));
      expect(best?.min ?? 0).toBeLessThanOrEqual(amount);
      expect(bestMet(targets, amount + more)?.points ?? 0).toBeGreaterThanOrEqual(
        best?.points ?? 0,
      );
    }),
    { seed: 1 },
  );
});
