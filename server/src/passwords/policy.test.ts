import { expect, test } from 'vitest';
import { meetsPolicy, type PasswordPolicy, passwordHelp } from './policy';

const policy: PasswordPolicy = {
  password_min_length: 8,
  password_max_length: 20,
  password_min_letters: 1,
  password_min_numbers: 2,
  password_min_symbols: 1,
  password_regular_expression_string: null,
  password_help_message: null,
};

test.for([
  ['brush-12', true],
  ['кисточка-12', true],
  ['brush-1', false],
  ['brushes-1', false],
  ['brushes 12', false],
  ['1234-5678', false],
  ['brushes-and-paints-12', false],
] as const)('%s is accepted: %s', ([password, expected]) => {
  expect(meetsPolicy(policy, password)).toBe(expected);
});

test("the organisation's pattern applies as well, and a broken one accepts nothing", () => {
  const under = (pattern: string, password: string) =>
    meetsPolicy({ ...policy, password_regular_expression_string: pattern }, password);
  expect(under('[A-Z]', 'Brush-12')).toBe(true);
  expect(under('[A-Z]', 'brush-12')).toBe(false);
  expect(under('[A-Z', 'Brush-12')).toBe(false);
});

test('help spells out the rules, unless the organisation has words of its own', () => {
  expect(passwordHelp({ ...policy, password_min_symbols: 0 })).toBe(
    'Use 8 to 20 characters, with at least 1 letter and 2 numbers.',
  );
  expect(passwordHelp({ ...policy, password_help_message: 'Ask IT.' })).toBe('Ask IT.');
});
