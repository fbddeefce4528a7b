import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStatement } from './statement';

test('placeholders become numbered values, once each', () => {
  const { text, placeholders } = readStatement(
    'select :location_id, :reported_on_min, :location_id::text; -- end',
  );
  expect(placeholders).toEqual(['location_id', 'reported_on_min']);
  expect(text).toBe('select ($1::integer), ($2::date), ($1::integer)::text');
});

test('nothing inside a string, a quoted name or a comment is read as SQL', () => {
  const inside = fc
    .array(fc.constantFrom(';', ':promotion_id', ':nope', ' ', '--', 'works', '\\'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(inside, (words) => {
      const typed = `select '${words}' as "a ${words}", $x$${words}$x$ /* ${words} */ -- ${words}\n, 1`;
      const { text, placeholders, words: named } = readStatement(typed);
      expect([text, placeholders, named.has('works')]).toEqual([typed, [], false]);
    }),
    { seed: 1 },
  );
});

test.for([
  ['', 'SQL is required.'],
  ['delete from participants', 'one SELECT'],
  ['select 1; select 2', 'one SELECT'],
  ['select :user_id', ':user_id is not a placeholder.'],
])('%j is refused', ([typed, message]) => {
  expect(() => readStatement(typed)).toThrow(message);
});
