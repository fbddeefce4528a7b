import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo } from '../../test/mail';
import { createOffices, finishMailings, namesIn } from '../../test/offices';
import { useSite } from '../../test/site';
import { auditEntries } from '../audit/tables';
import { eligibilities } from '../eligibility/tables';
import { db } from '../platform/database/database';
import { surveyOf } from '../surveys/survey';
import { surveyRatings, surveyResponses } from '../surveys/tables';
import { users } from '../users/tables';

useSite();

describe('participants', () => {
  test('each coordinator sees their own area, and can narrow it but not widen it', async () => {
    const { boss, region, local, at, west, boston } = await createOffices();
    const list = `${at}/participants`;

    expect((await boss.get(list)).body.meta.total_records).toBe(6);
    expect(namesIn(await boss.get(`${list}?location=${west}`))).toEqual(['cat']);
    expect(namesIn(await region.get(list))).toEqual(['ann', 'bob', 'local', 'region']);
    expect(namesIn(await region.get(`${list}?location=${boston}`))).toEqual(['ann', 'local']);
    expect(namesIn(await local.get(list))).toEqual(['ann', 'local']);
    expect(namesIn(await local.get(`${list}?search=BOB`))).toEqual([]);
    expect((await region.get(`${list}?location=${west}`)).status).toBe(403);
  });

  test('the prize list has those who reached the goal, as a spreadsheet can take them', async () => {
    const keen = { picture: true, quizzes: 10, logs: 40 };
    const { boss, ann, at } = await createOffices({ day: 25 }, { ann: keen });
    await db().update(users).set({ first_name: '=1+1' }).where(eq(users.id, ann.id));

    expect(namesIn(await boss.get(`${at}/participants?show=reached_goal`))).toEqual(['ann']);
    const file = await boss.get(`${at}/participants/export?show=reached_goal`);
    const lines = file.bytes.toString().trim().split('\r\n');
    expect(lines).toHaveLength(2);
    expect(lines[1]).toMatch(/^'=1\+1 .*,East › Boston,,\d{3},Yes,\d{4}-\d\d-\d\d,/);
  });
});

describe('stats', () => {
  test('count the people in scope, against the roster and by week', async () => {
    const cast = {
      ann: { picture: true, quizzes: 2, logs: 16 },
      cat: { picture: true, quizzes: 1, logs: 1 },
    };
    const { boss, region, at, boston, promotion } = await createOffices({}, cast);
    const roster = ['1', '2', '3'].map((identifier) => ({ identifier, location_id: boston }));
    await db()
      .insert(eligibilities)
      .values(roster.map((row) => ({ ...row, promotion_id: promotion.id })));

    const { data } = await boss.get(`${at}/stats`);
    expect(data.totals).toMatchObject({ registered: 6, active: 2, activities_logged: 17 });
    expect(data.weeks).toEqual([
      { week: 1, active: 2, logs: 15 },
      { week: 2, active: 1, logs: 2 },
    ]);
    expect(data.goal.map(({ count }) => count)).toEqual([4, 1, 1, 0, 0, 0]);
    expect(data.feelings).toBeNull();

    const report = (await region.get(`${at}/eop`)).data;
    expect(report.html).toContain('<strong>4 people</strong> registered');
    expect(report.stats.locations).toMatchObject([
      { name: 'Boston', registered: 2, eligible: 3, active: 1 },
      { name: 'Raleigh', registered: 2, eligible: 0, active: 0 },
    ]);
  });

  test('survey figures need five people, and no two of them differ by one', async () => {
    const { boss, local, people, at, east, boston, promotion, today } = await createOffices();
    const [item] = (await surveyOf(promotion.id)).items;
    async function answer(name, round, rating) {
      const user_id = people[name].id;
      const [{ id }] = await db()
        .insert(surveyResponses)
        .values({ user_id, round, taken_on: today })
        .onConflictDoUpdate({
          target: [surveyResponses.user_id, surveyResponses.round],
          set: { round },
        })
        .returning();
      await db().delete(surveyRatings).where(eq(surveyRatings.response_id, id));
      await db().insert(surveyRatings).values({ response_id: id, item_id: item.id, rating });
    }
    const results = async (viewer, query = '') =>
      (await viewer.get(`${at}/stats${query}`)).data.survey.items;
    const easterners = ['boss', 'region', 'local', 'ann', 'bob'];
    for (const name of easterners) await answer(name, 1, 4);
    await answer('cat', 1, 1);

    expect(await results(boss)).toMatchObject([{ people: 6, first: 3.5, latest: null }]);
    expect(await results(boss, `?location=${east}`)).toEqual([]);
    expect(await results(local)).toEqual([]);

    await db().update(users).set({ location_id: boston }).where(eq(users.id, boss.id));
    for (const name of [...easterners, 'cat']) await answer(name, 2, name === 'cat' ? 1 : 6);
    const ofFive = [{ people: 5, first: 4, latest: 6 }];
    expect(await results(boss, `?location=${east}`)).toMatchObject(ofFive);
    expect(await results(boss)).toMatchObject(ofFive);
  });
});

test('a notification reaches its area once, and can be withdrawn', async () => {
  const { boss, region, local, ann, cat, at } = await createOffices();
  const told = async (person) =>
    (await person.get('/api/notifications')).data.filter(({ type }) => type === 'coordinator');

  expect((await boss.post(`${at}/notifications`, { message: ' ' })).error).toBe(
    'Oops, a message is needed.',
  );
  const { data } = await region.post(`${at}/notifications`, { message: 'Walk at noon' });
  await region.post(`${at}/notifications`, { message: 'Walk at noon' });
  expect(data).toMatchObject({ location: 'East', recipient_count: 4 });
  expect(await told(ann)).toMatchObject([{ message: 'Walk at noon' }]);
  expect(await told(cat)).toEqual([]);

  expect((await local.delete(`${at}/notifications/${data.id}`)).status).toBe(403);
  await boss.delete(`${at}/notifications/${data.id}`);
  expect(await told(ann)).toEqual([]);
});

describe('moderation and the gallery', () => {
  const painter = { picture: true, quizzes: 5, logs: 10 };
  async function postArt(person, title) {
    const [, { id }] = (await person.get('/api/studio')).data.works;
    await person.put(`/api/works/${id}`, { public_gallery: true, title });
    return id;
  }

  test("what is reported waits for its author's moderators, whose decisions are audited", async () => {
    const { boss, local, ann, bob, cat, at } = await createOffices({}, { ann: painter });
    const post = (await bob.post('/api/posts', { content: 'Rude words' })).data;
    const art = await postArt(ann, 'Rude picture');
    await cat.put(`/api/posts/${post.id}`, { is_flagged: true });
    await cat.put('/api/works/report', { id: art, is_flagged: true });

    expect((await boss.get(`${at}/flagged`)).data).toHaveLength(2);
    expect((await local.get(`${at}/flagged`)).data).toMatchObject([{ kind: 'art', item_id: art }]);

    await boss.put(`/api/posts/${post.id}`, { is_flagged: false });
    await local.delete(`${at}/flagged/art/${art}`);
    expect((await boss.get(`${at}/flagged`)).data).toEqual([]);
    expect((await cat.get(`/api/works/${art}`)).status).toBe(404);
    expect((await ann.get(`/api/works/${art}`)).status).toBe(200);
    const logged = await db().select().from(auditEntries).where(eq(auditEntries.actor_id, boss.id));
    expect(logged).toMatchObject([{ action: 'Restore a reported post', about_user_id: bob.id }]);
  });

  test('an export holds the unflagged works in scope, behind a mailed link', async () => {
    const cast = { ann: painter, bob: painter, cat: painter };
    const { region, ann, bob, cat, at } = await createOffices({}, cast);
    expect((await region.post(`${at}/gallery_export`, {})).status).toBe(409);
    await postArt(ann, 'Dawn');
    await postArt(cat, 'Far away');
    await ann.put('/api/works/report', { id: await postArt(bob, 'Hidden'), is_flagged: true });

    expect((await region.post(`${at}/gallery_export`, {})).status).toBe(202);
    await finishMailings();
    const [{ text }] = await mailTo(region, 'region@example.com');
    const [link] = text.match(/\/api\/gallery_exports\S+/);
    const zip = await fromBufferPromise((await new Client(DASHBOARD).get(link)).bytes);
    const names = [];
    for await (const { fileName } of zip.eachEntry()) names.push(fileName);
    expect(names).toEqual([expect.stringMatching(/^Ann_.*_Dawn\.jpg$/)]);
    expect((await new Client(DASHBOARD).get(`${link}x`)).status).toBe(410);
  });
});
