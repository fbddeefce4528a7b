import { expect, test } from 'vitest';
import { problemsFrom, problemsIn } from './problems';

test('blank text, no choice and an unticked box are missing, and 0 is not', () => {
  const values = { name: ' ', place: null, terms: false, steps: 0, note: '' };
  expect(problemsIn(values, ['name', 'place', 'terms', 'steps'], { terms: 'Accept.' })).toEqual({
    errors: { name: 'This field is required.', place: 'This field is required.', terms: 'Accept.' },
    failure: '* Required Fields',
  });
  expect(problemsIn(values, ['steps'], { note: undefined })).toBeUndefined();
});

test("a failed save gives the server's reason, or else names what was not saved", () => {
  const from = (status: number, errors: string[], fields = {}) =>
    problemsFrom(Object.assign(new Error('Offline.'), { status, errors, fields }), 'Not saved.');
  expect(from(422, ['Taken.'], { email: 'Taken.' })).toEqual({
    errors: { email: 'Taken.' },
    failure: 'Taken.',
  });
  expect(from(500, ['Unexpected']).failure).toBe('Not saved.');
  expect(from(0, []).failure).toBe('Not saved. Offline.');
});
