import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { studioOf } from '../../test/studio';
import { addDays } from '../calendar/days';
import { atInstant, now } from '../platform/clock';
import { db, query, transaction } from '../platform/database/database';
import { promotionById } from '../promotions/queries';
import { deedDone } from '../users/deeds';
import { users } from '../users/tables';
import { recheckBadges } from './catch-up';

useSite();

/** Ann has one activity, so each of her logs is a day. */
async function setUp(logs: number, fixture = {}) {
  const program = await createProgram({
    users: [{ name: 'ann', picture: true, quizzes: 1, logs }, { name: 'bob' }],
    ...fixture,
  });
  const path = `/api/promotions/${program.promotion.id}/badges`;
  const ann = studioOf(program, 'ann');
  const list = async (name = 'ann') => (await program.people[name].get(path)).data;
  const find = async (title: string, name = 'ann') =>
    (await list(name)).find((badge) => badge.name === title);
  const news = async ({ id }) =>
    (await ann.client.get('/api/notifications')).data.filter(({ key }) => key === `badge:${id}`);
  const master = async () => new Client(DASHBOARD).signIn(await createStaff('Master', program));
  const [user] = await db().select().from(users).where(eq(users.id, ann.client.id));
  const member = { user, promotion: await promotionById(program.promotion.id) };
  const deed = (kind, subject) => transaction(() => deedDone.emit({ member, kind, subject }));
  return { program, path, ann, list, find, news, master, deed };
}

test('day 5, undone and redone, gives one badge and one notification', async () => {
  const { program, ann, find, news } = await setUp(4);
  const [activity] = await ann.activities();
  const day = addDays(program.promotion.starts_on, 4);
  expect(await find('Wet Paint')).toMatchObject({ earned_on: null, progress: 4, target: 5 });

  await ann.log(day, activity.id);
  const badge = await find('Wet Paint');
  expect(badge.earned_on).toBe(program.today);
  await ann.client.post('/api/notifications/mark_as_read', { ids: 'all' });

  await ann.unlog(day, activity.id);
  expect(await find('Wet Paint')).toEqual(badge);
  await ann.log(day, activity.id);
  expect(await news(badge)).toMatchObject([
    { type: 'badge', read: true, link: `/profile/badges?badge=${badge.id}` },
  ]);
});

test('a badge added later goes to those who qualify, and is then earned like any other', async () => {
  const { program, path, ann, find, news, master } = await setUp(7);
  const editor = await master();
  const added = await editor.post(path, { name: 'Five', category: 'days_logged', goal: 5 });
  await editor.post(path, { name: 'Eight', category: 'days_logged', goal: 8 });

  expect((await find('Five')).earned_on).toBe(program.today);
  expect(await news(added.data)).toHaveLength(1);
  expect((await find('Five', 'bob')).earned_on).toBeNull();
  expect((await find('Eight')).earned_on).toBeNull();

  await ann.log(program.today, (await ann.activities())[0].id);
  expect((await find('Eight')).earned_on).toBe(program.today);

  const again = await editor.post(path, { name: 'Five', category: 'days_logged' });
  expect(again.body.fields).toEqual({ name: 'Name has already been taken.' });
});

test('someone who passed the goal unnoticed, as the badge was added, gets it at the second look', async () => {
  const { path, ann, find, master } = await setUp(1);
  await (await master()).post(path, { name: 'Two', category: 'days_logged', goal: 2 });
  await query('update scores set days_logged = 2 where user_id = $1', [ann.client.id]);

  await atInstant(new Date(now().getTime() + 60_000), recheckBadges);
  expect((await find('Two')).earned_on).not.toBeNull();
});

test("the default promotion's new badge reaches the promotions that inherit it", async () => {
  const { find, master, deed } = await setUp(0);
  await deed('tips_shared', 1);
  const [{ id }] = await query('select id from promotions where is_default');
  const path = `/api/promotions/${id}/badges`;
  await (await master()).post(path, { name: 'Shared', category: 'tips_shared' });
  expect((await find('Shared')).earned_on).not.toBeNull();
});

test('a deed counts once for each subject, also when they come at once', async () => {
  const { find, news, deed } = await setUp(0);
  await Promise.all([1, 1, 2, 2, 3, 4].map((friend) => deed('buddies_added', friend)));
  expect(await find("Artists' Circle")).toMatchObject({ progress: 4, earned_on: null });

  await Promise.all([1, 2, 3].map((post) => deed('wall_posts_tags', post)));
  expect(await news(await find('Credit Line'))).toHaveLength(1);
});

test('posting one work again does not count as another', async () => {
  const { ann, find } = await setUp(10, { day: 12 });
  const [, { id }] = (await ann.read()).works;
  await ann.client.put(`/api/works/${id}`, { public_gallery: true });
  await ann.client.put('/api/works/remove', { id });
  await ann.client.put(`/api/works/${id}`, { public_gallery: true });

  expect((await find('Opening Night')).earned_on).not.toBeNull();
  expect((await find('Regular Exhibitor')).progress).toBe(1);
});

test('8-week programs use the second goal, and features that are off hide their badges', async () => {
  const flags = { is_wall_enabled: false, is_buddy_feature_displayed: false };
  const { list, find } = await setUp(0, { weeks: 8, flags });
  expect((await find('Steady Hand')).target).toBe(20);
  expect((await find('Wet Paint')).target).toBe(5);
  expect(new Set((await list()).map(({ category }) => category))).toEqual(
    new Set([
      'days_logged',
      'displayed_art',
      'survey',
      'evaluation',
      'recipes_rated',
      'tips_shared',
    ]),
  );
});

test('a custom badge is hidden until a Master awards it', async () => {
  const { path, ann, find, news, master } = await setUp(0);
  const editor = await master();
  const all = (await editor.get(path)).data;
  const custom = all.find(({ category }) => category === 'custom');
  const give = (badge, user_id) => editor.post(`${path}/${badge.id}/awards`, { user_id });
  expect(new Set(all.map(({ category }) => category)).size).toBe(11);
  expect((await ann.client.get(`/api/badges/${custom.id}`)).status).toBe(404);

  expect((await give(all[0], ann.client.id)).status).toBe(409);
  expect((await give(custom, editor.id)).status).toBe(422);
  await give(custom, ann.client.id);
  await give(custom, ann.client.id);

  const { data } = await ann.client.get(`/api/badges/${custom.id}`);
  expect((await ann.client.get(data.image.url)).status).toBe(200);
  expect(await news(custom)).toHaveLength(1);
  expect(await find(custom.name, 'bob')).toBeUndefined();
});

test('results give totals and a level that a personal goal does not move', async () => {
  const { program, ann } = await setUp(9, { day: 12 });
  const path = `/api/users/${ann.client.id}`;
  await ann.client.put(path, { goal: 50 });
  await ann.log(program.promotion.starts_on, (await ann.activities())[0].id, -1);

  const { data } = await ann.client.get(`${path}/eop`);
  expect(data).toMatchObject({
    total_points: 95,
    points_per_wk: [75, 20],
    goal: 50,
    days_logged: 9,
    longest_streak: 9,
    level: { name: 'Doodler' },
  });
  expect(data.levels.map(({ points }) => points)).toEqual([90, 180, 270, 360, 450]);
  expect((await ann.client.get(`${path}/what_helps`)).data).toMatchObject([
    { better: 8, same: 0, worse: 1 },
  ]);
  expect((await program.people.bob.get(`${path}/what_helps`)).status).toBe(404);
});
