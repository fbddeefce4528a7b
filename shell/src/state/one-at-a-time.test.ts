import { expect, test } from 'vitest';
import { oneAtATime } from './one-at-a-time';

test('calls during a run share one later run', async () => {
  let value = 1;
  const seen = [];
  const read = oneAtATime(async () => {
    seen.push(await Promise.resolve(value));
  });
  read();
  value = 2;
  await Promise.all([read(), read(), read()]);
  expect(seen).toEqual([1, 2]);
});

test('a failed run does not hold up the next', async () => {
  let runs = 0;
  const run = oneAtATime(async () => {
    if (++runs === 1) throw new Error('first');
  });
  const results = await Promise.allSettled([run(), run()]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});
