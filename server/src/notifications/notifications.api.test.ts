import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { transaction } from '../platform/database/database';
import { users } from '../users/tables';
import { notify, notifyPromotion, withdrawNotifications } from './notify';

useSite();

const about = (key, more = {}) => ({ type: 'wall_post', key, title: key, message: 'Hi', ...more });
const keys = async (client, filter = 'all') =>
  (await client.get(`/api/notifications?filter=${filter}`)).data.map(({ key }) => key);
const bell = async (client) => (await client.get('/api/session')).data.counters.notifications;
const mark = (client, as, ids) => client.post(`/api/notifications/mark_as_${as}`, { ids });
const pair = () => createProgram({ users: [{ name: 'ann' }, { name: 'bob' }] });

test('seen empties the bell, read leaves Unread, and cleared leaves both lists', async () => {
  const { ann } = (await pair()).people;
  for (const key of ['a', 'b', 'c']) await notify({ userId: ann.id, ...about(key) });
  const [c, b] = (await ann.get('/api/notifications')).data;
  expect(await bell(ann)).toBe(3);

  await mark(ann, 'seen', 'all');
  expect([await bell(ann), await keys(ann, 'unread')]).toEqual([0, ['c', 'b', 'a']]);
  await mark(ann, 'read', [b.id]);
  await mark(ann, 'cleared', [c.id]);
  expect([await keys(ann, 'unread'), await keys(ann)]).toEqual([['a'], ['b', 'a']]);
  await ann.post('/api/notifications/mark_as_read', { ids: [], key: 'a' });
  expect(await keys(ann, 'unread')).toEqual([]);
  await mark(ann, 'cleared', 'all');
  expect(await keys(ann)).toEqual([]);
});

test('the same key replaces, goes first and is new again', async () => {
  const { ann } = (await pair()).people;
  for (const key of ['a', 'b']) await notify({ userId: ann.id, ...about(key) });
  await mark(ann, 'read', 'all');
  await notify({ userId: ann.id, ...about('a', { message: 'Again', link: '/wall' }) });

  expect((await ann.get('/api/notifications')).data).toMatchObject([
    { key: 'a', message: 'Again', link: '/wall', read: false, seen: false },
    { key: 'b', read: true },
  ]);
});

test("nobody hears of their own action, or marks another's notification", async () => {
  const { ann, bob } = (await pair()).people;
  await notify({ userId: [ann.id, bob.id], actorId: bob.id, ...about('a') });
  const [{ id }] = (await ann.get('/api/notifications')).data;
  await mark(bob, 'cleared', [id]);

  expect([await keys(ann, 'unread'), await keys(bob)]).toEqual([['a'], []]);
  expect((await mark(ann, 'read', 'some')).status).toBe(422);
});

test('withdrawing takes a key and those under it, and no look-alike', async () => {
  const { ann, bob } = (await pair()).people;
  for (const key of ['p_t:1', 'p_t:1:comment:4', 'p_t:12', 'pot:1:like']) {
    await notify({ userId: [ann.id, bob.id], ...about(key) });
  }
  await withdrawNotifications('p_t:1');
  await withdrawNotifications('p_t:12', bob.id);
  expect([await keys(ann), await keys(bob)]).toEqual([['pot:1:like', 'p_t:12'], ['pot:1:like']]);
});

test('only what commits is stored and pushed', async () => {
  const { ann } = (await pair()).people;
  const { events } = await listen(ann);
  const failing = transaction(async () => {
    await notify({ userId: ann.id, ...about('undone') });
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  await transaction(() => notify({ userId: ann.id, ...about('kept') }));

  await vi.waitFor(() => expect(events).toHaveLength(2));
  expect(events[0]).toEqual({ name: 'notification.received', payload: about('kept') });
  expect(await keys(ann)).toEqual(['kept']);
});

test('a notice reaches a whole promotion or a part of it, and no other', async () => {
  const { promotion, people } = await pair();
  const outsider = (await pair()).people.ann;
  const { events } = await listen(people.bob);
  await notifyPromotion(promotion.id, about('part'), eq(users.id, people.ann.id));
  await notifyPromotion(promotion.id, about('whole'));

  await vi.waitFor(() => expect(events).toMatchObject([{ payload: { key: 'whole' } }]));
  expect(await keys(people.ann)).toEqual(['whole', 'part']);
  expect([await keys(people.bob), await keys(outsider)]).toEqual([['whole'], []]);
});
