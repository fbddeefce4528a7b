import { EXTRA_PATHS, EXTRA_TYPES } from '@brushwork/contracts/sign-on';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapClaims } from './claims';
import { flatClaims } from './identity';

const email = 'Ann@Example.com';

test.for([
  [{ email, email_verified: 'true' }, false, true],
  [{ email, email_verified: 'false' }, true, false],
  [{ email }, false, false],
  [{ mail: email }, true, true],
  [{ mail: email, email_verified: 'true' }, false, false],
  [{ email: 'no address', email_verified: 'true' }, true, false],
] as const)('%j, trusted: %s, counts as verified: %s', ([claims, isTrusted, expected]) => {
  expect(mapClaims(claims, [], isTrusted).isEmailVerified).toBe(expected);
});

test("an extra's address does not borrow the verification of another", () => {
  const claims = { email, email_verified: 'true', alias: 'boss@example.com' };
  const extra = { name: 'alias', path: 'User:email', data_type: 'string' } as const;
  expect(mapClaims(claims, [extra], false)).toMatchObject({
    fields: { 'User:email': 'boss@example.com' },
    isEmailVerified: false,
  });
});

test.for([
  ['string', '007', '007'],
  ['integer', '007', 7],
  ['integer', '7.5', undefined],
  ['boolean', 'Yes', true],
  ['boolean', '0', false],
  ['date', '2020-02-29T00:00:00Z', '2020-02-29'],
  ['date', '2021-02-29', undefined],
] as const)('as %s, %s is kept as %s', ([data_type, value, expected]) => {
  const { udfs } = mapClaims({ value }, [{ name: 'value', path: 'User:udfs', data_type }], false);
  expect(udfs.value).toBe(expected);
});

test('whatever a provider sends becomes plain values that can be stored', () => {
  const name = fc.constantFrom('a', 'email', '__proto__', 'constructor');
  const value = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.constant('a\0'));
  const path = fc.constantFrom(...EXTRA_PATHS);
  const extra = fc.record({ name, path, data_type: fc.constantFrom(...EXTRA_TYPES) });
  fc.assert(
    fc.property(fc.dictionary(name, value), fc.array(extra), (given, extras) => {
      const { udfs, fields } = mapClaims(flatClaims(given), extras, true);
      for (const kept of [...Object.values(udfs), ...Object.values(fields)]) {
        expect(typeof kept).toMatch(/string|number|boolean|undefined/);
        expect(String(kept)).not.toContain('\0');
      }
    }),
    { seed: 9, numRuns: 200 },
  );
});
