import type { Question } from '@brushwork/contracts/api/evaluations';
import { expect, test } from 'vitest';
import { checkAnswers } from './check-answers';

const ask = (more: Partial<Question>): Question[] => [
  {
    name: 'q',
    prompt: 'A question',
    type_of_prompt: 'TEXTBOX',
    data_type: 'string',
    answer_format: 'anything',
    options: [],
    is_required: false,
    ...more,
  },
];
const stored = (more: Partial<Question>, q?: string | number) =>
  checkAnswers(ask(more), q === undefined ? {} : { q })[0]?.value;

test.each([
  ['one_digit', 9, 'One digit only'],
  ['two_digits', 99, 'One or two digits'],
  ['three_digits', 999, 'Up to three digits'],
  ['four_digits', 9999, 'Up to four digits'],
  ['five_digits', 99_999, 'Up to five digits'],
] as const)('%s takes 0 to %i', (answer_format, most, message) => {
  const numeric = { data_type: 'integer', answer_format } as const;
  expect(stored(numeric, 0)).toBe('0');
  expect(stored(numeric, most.toLocaleString('en-US'))).toBe(String(most));
  for (const bad of [most + 1, -1, '1.5', 'ten']) {
    expect(() => stored(numeric, bad)).toThrow(message);
  }
});

test('a digit format leaves a text prompt alone', () => {
  expect(stored({ answer_format: 'one_digit' }, ' a walk ')).toBe('a walk');
});

test('a checkbox is N unless it is Y, and a required one must be ticked', () => {
  const box = { type_of_prompt: 'CHECKBOX' } as const;
  expect([stored(box), stored(box, 'yes'), stored(box, 'Y')]).toEqual(['N', 'N', 'Y']);
  expect(() => stored({ ...box, is_required: true }, 'N')).toThrow('* Required Fields');
});

test('a header needs and keeps no answer', () => {
  expect(stored({ type_of_prompt: 'HEADER', is_required: true }, 'words')).toBeUndefined();
});

test('a choice must be one of those offered, and text must fit', () => {
  expect(() => stored({ type_of_prompt: 'DROPDOWN', options: ['a'] }, 'b')).toThrow('Choose one');
  expect(() => stored({ type_of_prompt: 'MOOD' }, 2)).toThrow('Choose one');
  expect(() => stored({}, 'x'.repeat(256))).toThrow('255 characters');
});
