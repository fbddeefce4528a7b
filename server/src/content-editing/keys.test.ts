import { CONTENT_LIMITS } from '@brushwork/contracts/content-categories';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyForNewItem } from './keys';

test('made keys are distinct, short and without spaces or capitals, whatever the titles', () => {
  const title = fc.oneof(
    fc.string({ maxLength: 200, size: 'max' }),
    fc.constantFrom('A b', 'a_b_2', '?'),
  );
  fc.assert(
    fc.property(fc.array(title), (titles) => {
      const keys: string[] = [];
      for (const title of titles) keys.push(keyForNewItem({}, { title }, keys));
      expect(new Set(keys).size).toBe(titles.length);
      for (const key of keys)
        expect(key).toMatch(new RegExp(`^[^\\sA-Z]{1,${CONTENT_LIMITS.keyLength}}$`));
    }),
    { seed: 7 },
  );
});
