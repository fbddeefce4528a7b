import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { Client } from '../../test/client';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { studioOf } from '../../test/studio';
import { activities } from '../activities/tables';
import { addDays } from '../calendar/days';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

useSite();

/** Ann has a picture, three activities on her list and 15 points. */
async function setUp(fixture = {}, user = {}) {
  const program = await createProgram({
    users: [{ name: 'ann', picture: true, quizzes: 3, ...user }],
    ...fixture,
  });
  const ann = studioOf(program, 'ann');
  const ids = (await ann.activities()).map(({ id }) => id);
  return { program, ann, ids, today: program.today };
}

async function rightAnswer(activityId: number) {
  const activity = onlyRow(
    await db().select().from(activities).where(eq(activities.id, activityId)),
  );
  return { ...activity, index: activity.answers.indexOf(activity.correct_answer) };
}

describe('logging', () => {
  test('pays once, lets the feeling change, and gives the points back when undone', async () => {
    const { ann, ids, today } = await setUp();

    const logged = await ann.log(today, ids[0], 1);
    expect(logged.body.meta).toEqual({ total_points: 25 });
    expect(logged.data.entry_activities).toMatchObject([
      { activity_id: ids[0], feels_value: 1, points: 10 },
    ]);

    const edited = await ann.log(today, ids[0], -1);
    expect(edited.data).toMatchObject({
      total_points: 10,
      entry_activities: [{ feels_value: -1 }],
    });
    expect((await ann.client.get('/api/users/me')).data).toMatchObject({
      total_points: 25,
      days_logged: 1,
    });

    await ann.unlog(today, ids[0]);
    const again = await ann.unlog(today, ids[0]);
    expect(again.data).toMatchObject({ is_recorded: false, entry_activities: [] });
    expect((await ann.client.get('/api/users/me')).data).toMatchObject({
      total_points: 15,
      days_logged: 0,
    });
  });

  test('the same log sent many times at once pays once', async () => {
    const { ann, ids, today } = await setUp();
    const answers = await Promise.all(Array.from({ length: 12 }, () => ann.log(today, ids[0])));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
    expect(await ann.total()).toBe(25);
  });

  test('different logs sent at once stop at the daily maximum, and stay editable', async () => {
    const { ann, ids, today } = await setUp({}, { quizzes: 6 });
    const answers = await Promise.all(ids.slice(0, 6).map((id) => ann.log(today, id)));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409, 409]);
    expect(answers.find(({ status }) => status === 409).error).toContain('daily maximum of 2');
    expect(await ann.total()).toBe(50);
    const kept = ids[answers.findIndex(({ status }) => status === 200)];
    expect((await ann.log(today, kept, 0)).status).toBe(200);
  });

  test('undoing gives back what was paid, even after the rate has changed', async () => {
    const { program, ann, ids, today } = await setUp();
    await ann.log(today, ids[0]);
    await db()
      .update(promotions)
      .set({ entry_points: 25 })
      .where(eq(promotions.id, program.promotion.id));
    clearCaches();
    await ann.unlog(today, ids[0]);
    expect(await ann.total()).toBe(15);
  });

  test('the summary gives a rate only where all were paid alike', async () => {
    const { program, ann, ids, today } = await setUp();
    const summed = async () =>
      (await ann.client.get('/api/all_activity')).data.weeks.at(-1).sources;
    await ann.log(today, ids[0]);
    expect(await summed()).toContainEqual({
      source: 'activity',
      count: 1,
      points: 10,
      points_each: 10,
    });

    await db()
      .update(promotions)
      .set({ entry_points: 20 })
      .where(eq(promotions.id, program.promotion.id));
    clearCaches();
    await ann.log(today, ids[1]);
    expect(await summed()).toContainEqual({
      source: 'activity',
      count: 2,
      points: 30,
      points_each: null,
    });
  });

  test('each refusal names its cause and changes nothing', async () => {
    const { program, ann, ids, today } = await setUp();
    await db()
      .update(users)
      .set({ backlog_date: addDays(today, -2) })
      .where(eq(users.id, ann.client.id));
    await ann.client.put(`/api/user_activities/${ids[2]}`, { is_active: false });

    const refusals = [
      [await ann.log('2027-02-30', ids[0]), 422, 'real day'],
      [await ann.log('0000-01-01', ids[0]), 422, 'real day'],
      [await ann.log('yesterday', ids[0]), 422, 'real day'],
      [await ann.log(addDays(today, 1), ids[0]), 422, "hasn't come yet"],
      [await ann.log(addDays(today, -3), ids[0]), 422, 'no earlier'],
      [
        await ann.log(addDays(program.promotion.starts_on, -1), ids[0]),
        422,
        'before the program starts',
      ],
      [await ann.log(today, ids[0], 7), 422, 'Feeling must be'],
      [await ann.log(today, ids[2]), 409, 'Add this activity'],
      [await ann.log(today, ids[5]), 409, 'Add this activity'],
      [await ann.log(today, 99_999_999_999), 404, 'Activity could not be found'],
    ];
    for (const [answer, status, words] of refusals) {
      expect([answer.status, answer.error]).toEqual([status, expect.stringContaining(words)]);
    }
    expect(await ann.total()).toBe(15);
    expect((await ann.log(addDays(today, -2), ids[0])).status).toBe(200);
  });

  test('needs a picture', async () => {
    const { ann, ids, today } = await setUp({}, { picture: false });
    expect((await ann.log(today, ids[0])).error).toContain('Choose a picture');
  });

  test('stays open for a week after the end, and then nothing can change', async () => {
    const { program, ann, ids } = await setUp({
      starts_on: '2027-01-04',
      now: '2027-02-21T17:00:00Z',
    });
    expect((await ann.log('2027-02-14', ids[0])).status).toBe(200);

    await program.setClock('2027-02-22T17:00:00Z');
    const note = await ann.client.put('/api/entries/2027-02-14', { notes: 'Late' });
    for (const { error } of [
      await ann.log('2027-02-14', ids[1]),
      await ann.unlog('2027-02-14', ids[0]),
      note,
    ]) {
      expect(error).toBe('Logging ended on February 21, 2027.');
    }
    expect((await ann.read()).entry).toBeNull();
  });
});

describe('days and weeks', () => {
  test('late on 31 December in UTC is 1 January in Paris', async () => {
    const { ann, ids } = await setUp({
      time_zone: 'Europe/Paris',
      starts_on: '2026-12-28',
      now: '2026-12-31T23:30:00Z',
    });
    expect((await ann.read()).entry.recorded_on).toBe('2027-01-01');
    expect((await ann.log('2027-01-01', ids[0])).status).toBe(200);
  });

  test('Sunday evening in UTC is week 2 only in Brisbane', async () => {
    const { ann, ids, today } = await setUp({
      time_zone: 'Australia/Brisbane',
      starts_on: '2027-01-04',
      now: '2027-01-10T21:00:00Z',
    });
    await ann.log(today, ids[0]);
    expect((await ann.client.get('/api/all_activity')).data.points_per_wk).toEqual([15, 10]);
  });

  test("a participant's own zone decides their today, but not the program's dates", async () => {
    const { ann, ids } = await setUp(
      { starts_on: '2027-01-04', now: '2027-01-06T05:30:00Z' },
      { time_zone: 'America/Los_Angeles' },
    );
    expect((await ann.client.get('/api/promotions/current')).data).toMatchObject({
      current_date: '2027-01-05',
      starts_on: '2027-01-04',
      ends_on: '2027-02-14',
    });
    expect((await ann.log('2027-01-06', ids[0])).status).toBe(422);
  });

  test('a week has seven days, and only the weeks of the program exist', async () => {
    const { ann } = await setUp();
    const entries = (query: string) =>
      ann.client.get(`/api/users/${ann.client.id}/entries${query}`);
    expect((await entries('')).data.map(({ available }) => available)).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect((await entries('?wk=0')).error).toBe('Week Number must be greater than 0');
    expect((await entries('/week/7')).error).toBe('Week Number must be 6 or less');
  });
});

describe('notes', () => {
  test('are kept as typed, within their limit, and for their writer alone', async () => {
    const { program, ann, today } = await setUp();
    const save = (notes: string) => ann.client.put(`/api/entries/${today}`, { notes });
    const notes = "<b>Tired</b> 😴\n'; drop table users; --";

    await save(notes);
    expect((await save('x'.repeat(5001))).body.fields).toEqual({
      notes: 'Note must be 5000 characters or fewer.',
    });
    expect((await save('a\0b')).status).toBe(422);
    expect((await ann.read()).entry.notes).toBe(notes);

    const master = await new Client(program.host).signIn(await createStaff('Master', program));
    expect((await master.get(`/api/users/${ann.client.id}/entries`)).status).toBe(403);
  });
});

describe('quizzes', () => {
  test('a wrong answer gets the hint; the right one adds the activity and pays once', async () => {
    const { ann, ids, today } = await setUp();
    const { index, hint, explanation } = await rightAnswer(ids[4]);

    expect(await ann.answer(ids[4], index === 0 ? 1 : 0)).toMatchObject({
      status: 406,
      error: hint,
    });
    expect((await ann.answer(ids[4], 9)).status).toBe(422);
    expect(await ann.total()).toBe(15);

    const answers = await Promise.all(Array.from({ length: 8 }, () => ann.answer(ids[4], index)));
    expect(answers.map(({ data }) => data.points_awarded).sort()).toEqual([0, 0, 0, 0, 0, 0, 0, 5]);
    expect(answers[0].data).toMatchObject({ explanation, recorded_on: today, total_points: 20 });
    expect(await ann.activities('?active_only=true')).toHaveLength(4);
  });

  test('answers reach Masters only', async () => {
    const { program, ann } = await setUp();
    const unanswered = (await ann.activities()).at(-1);
    expect(unanswered).not.toHaveProperty('correct_answer');
    expect(unanswered).not.toHaveProperty('hint');
    expect(unanswered.explanation).toBeNull();

    const master = await new Client(program.host).signIn(await createStaff('Master', program));
    const all = (await master.get(`/api/promotions/${program.promotion.id}/activities`)).data;
    expect(all).toHaveLength(40);
    for (const { answers, correct_answer } of all) expect(answers).toContain(correct_answer);
  });

  test('five activities unlock each week, and quizzes close at the end', async () => {
    const { program, ann, ids } = await setUp({
      starts_on: '2027-02-01',
      now: '2027-03-01T17:00:00Z',
    });
    expect((await ann.activities('?wk=2')).length).toBe(10);
    expect((await ann.activities('?wk=6')).length).toBe(25);
    const [later] = await db().select().from(activities).where(eq(activities.week_available, 6));
    expect((await ann.answer(later.id, 0)).error).toBe('This activity unlocks in week 6.');

    await program.setClock('2027-03-15T17:00:00Z');
    expect((await ann.answer(ids[4], (await rightAnswer(ids[4])).index)).error).toContain(
      'Quizzes closed',
    );
  });

  test('the list can be changed freely, but not to skip a quiz', async () => {
    const { ann, ids } = await setUp();
    const set = (id: number, is_active: boolean) =>
      ann.client.put(`/api/user_activities/${id}`, { is_active });
    expect((await set(ids[0], false)).data.is_active).toBe(false);
    expect((await set(ids[0], true)).data.is_active).toBe(true);
    expect((await set(ids[4], true)).status).toBe(409);
    expect(await ann.total()).toBe(15);
  });
});

describe('inheritance', () => {
  test("a promotion's own version wins over its parent's and the default, and keeps the history", async () => {
    const { program, ann, ids, today } = await setUp();
    const parent = await setUp();
    const stranger = await setUp();
    await ann.log(today, ids[0]);

    const [ownId, parentId] = [program.promotion.id, parent.program.promotion.id];
    await db()
      .update(promotions)
      .set({ parent_promotion_id: parentId })
      .where(eq(promotions.id, ownId));
    const version = { category: 'optimism', sequence: 0 };
    await db()
      .insert(activities)
      .values([
        { ...version, promotion_id: parentId, origin_id: ids[0], name: "The parent's" },
        { ...version, promotion_id: ownId, origin_id: ids[0], name: 'Our own' },
        { ...version, promotion_id: parentId, origin_id: ids[1], name: 'From the parent' },
        { ...version, promotion_id: ownId, origin_id: ids[2], name: 'Archived', hidden: true },
      ]);
    clearCaches();

    const listed = await ann.activities();
    expect(listed.slice(0, 2)).toMatchObject([
      { id: ids[0], name: 'Our own', user_activity: { is_active: true } },
      { id: ids[1], name: 'From the parent' },
    ]);
    expect(listed.map(({ id }) => id)).not.toContain(ids[2]);
    expect((await ann.read()).entry.entry_activities).toMatchObject([
      { name: 'Our own', points: 10 },
    ]);
    expect((await stranger.ann.activities())[0].parent_activity_id).toBeNull();
  });
});
