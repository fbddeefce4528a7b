import { expect, test } from 'vitest';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';

useSite();

test('opting in is recorded once, and can be withdrawn', async () => {
  const { people } = await createProgram({
    flags: { show_opt_in_participation_link: true },
    users: [{ name: 'ann' }],
  });
  const path = '/api/opt_in_participation';
  const first = (await people.ann.put(path)).data;
  expect(first.opted_in_at).toEqual(expect.any(String));
  expect((await people.ann.put(path)).data).toEqual(first);
  await people.ann.delete(path);
  expect((await people.ann.get(path)).data).toEqual({ opted_in_at: null });
});
