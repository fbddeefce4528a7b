import { and, eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { Client } from '../../test/client';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { customContent } from '../content/tables';
import { promptName } from '../evaluations/definitions';
import {
  customPrompts,
  evaluationAnswers,
  evaluationDefinitions,
  evaluationMoods,
  evaluations,
} from '../evaluations/tables';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { promotionById } from '../promotions/queries';
import { locations } from '../promotions/tables';
import { surveyComparison } from '../surveys/comparison';
import { users } from '../users/tables';

useSite();

const JANUARY = { starts_on: '2027-01-04', now: '2027-01-13T17:00:00Z' };
const newcomer = { name: 'ada', onboarded: false };

const sessionOf = async (client: Client) => (await client.get('/api/session')).data;
const bannersOf = async (client: Client) => (await sessionOf(client)).banners.map((b) => b.text);
const stepsOf = async (client: Client) => (await client.get('/api/onboarding')).data;
const dueForm = async (client: Client) => (await client.post('/api/session/due_form')).data.path;

async function rateAll(client: Client, round: number, rating: number) {
  const { items } = (await client.get('/api/survey')).data;
  const ratings = items.map(({ id }) => ({ item_id: id, rating }));
  return client.post('/api/survey/responses', { round, ratings });
}

function answersOf(userId: number) {
  return db()
    .select({ prompt: evaluationAnswers.prompt_id, value: evaluationAnswers.value })
    .from(evaluationAnswers)
    .innerJoin(evaluations, eq(evaluations.id, evaluationAnswers.evaluation_id))
    .where(eq(evaluations.user_id, userId));
}

describe('onboarding', () => {
  test('ends only when every step is done, and declining the survey counts', async () => {
    const { ada } = (await createProgram({ users: [newcomer] })).people;
    const keys = (await stepsOf(ada)).map(({ key }) => key);
    expect(keys).toEqual(['message', 'basics', 'emotional_survey', 'logging', 'goal']);

    for (const key of keys) await ada.put(`/api/onboarding/steps/${key}`);
    await ada.put(`/api/users/${ada.id}/flags`, { flags: { has_seen_tutorial: true } });
    expect((await ada.post('/api/onboarding/finish')).status).toBe(409);
    expect((await sessionOf(ada)).tags).toContain('Tutorial');

    await ada.post('/api/survey/responses', { round: 1, ratings: null });
    expect((await ada.post('/api/onboarding/finish')).status).toBe(200);
    const session = await sessionOf(ada);
    expect(session.tags).not.toContain('Tutorial');
    expect(session.counters).toMatchObject({ new_activities: 0, new_styles: 0 });
  });

  test("follows the promotion's order, and leaves out what it does not offer", async () => {
    const flags = { is_goal_page_enabled: false, is_teams_enabled: true };
    const { people, promotion } = await createProgram({ flags, users: [newcomer] });
    const isLogging = and(eq(customContent.category, 'prestart'), eq(customContent.key, 'logging'));
    const { id, ...item } = onlyRow(await db().select().from(customContent).where(isLogging));
    await db()
      .insert(customContent)
      .values({ ...item, origin_id: id, promotion_id: promotion.id, sequence: 0 });
    clearCaches();
    const keys = (await stepsOf(people.ada)).map(({ key }) => key);
    expect(keys).toEqual(['logging', 'message', 'basics', 'emotional_survey']);
  });

  test('counts what has unlocked until it has been seen', async () => {
    const { people, setClock, host } = await createProgram({
      ...JANUARY,
      users: [{ name: 'ada' }],
    });
    expect((await sessionOf(people.ada)).counters.new_activities).toBe(0);
    await setClock('2027-01-25T17:00:00Z');
    const ada = await new Client(host).signIn('ada@example.com');
    expect((await sessionOf(ada)).counters).toMatchObject({ new_activities: 10, new_styles: 2 });

    await ada.put('/api/unlocks/seen', { kind: 'styles', week: 3 });
    await ada.put('/api/unlocks/seen', { kind: 'styles', week: 1 });
    await ada.put('/api/unlocks/seen', { kind: 'activities', week: 99 });
    expect((await sessionOf(ada)).counters).toMatchObject({ new_activities: 0, new_styles: 1 });
  });
});

describe('the survey', () => {
  test('needs every item on the scale, and keeps the first answers of a round', async () => {
    const { people, promotion } = await createProgram({ day: 40, users: [newcomer] });
    const { ada } = people;
    expect((await rateAll(ada, 1, 8)).status).toBe(422);
    expect((await ada.post('/api/survey/responses', { round: 1, ratings: [] })).status).toBe(422);

    const sentTwice = await Promise.all([rateAll(ada, 1, 3), rateAll(ada, 1, 3)]);
    expect(sentTwice.map(({ status }) => status)).toEqual([201, 201]);
    await rateAll(ada, 1, 7);
    expect((await rateAll(ada, 2, 7)).status).toBe(409);

    const user = onlyRow(await db().select().from(users).where(eq(users.id, ada.id)));
    const { items } = await surveyComparison({
      user,
      promotion: await promotionById(promotion.id),
    });
    expect(items.map(({ first, latest }) => [first, latest])).toEqual(Array(8).fill([3, null]));
  });

  test('returns in the last week, ahead of the evaluation, and opens once a session', async () => {
    const early = await createProgram({ day: 35, users: [{ name: 'ada' }] });
    expect(await bannersOf(early.people.ada)).toEqual([]);

    const late = await createProgram({ day: 40, users: [{ name: 'bo' }, newcomer] });
    const { ada, bo } = late.people;
    expect([await bannersOf(ada), await dueForm(ada)]).toEqual([[], null]);
    expect(await bannersOf(bo)).toEqual(['Complete Well-being Check']);
    expect([await dueForm(bo), await dueForm(bo)]).toEqual(['/emotional_fitness_survey', null]);
    const again = await new Client(late.host).signIn('bo@example.com');
    expect(await dueForm(again)).toBe('/emotional_fitness_survey');

    await rateAll(bo, 2, 6);
    expect(await bannersOf(bo)).toEqual(['Take Program Evaluation']);
    expect([await dueForm(bo), await dueForm(bo)]).toEqual(['/usereval', null]);
  });
});

describe('evaluations', () => {
  async function define(promotion_id: number, values: object) {
    const prompt = { short_label: 'Days', prompt: 'How many days?', is_required: true };
    const format = {
      type_of_prompt: 'TEXTBOX',
      data_type: 'integer',
      answer_format: 'one_digit',
    } as const;
    const { id: promptId } = onlyRow(
      await db()
        .insert(customPrompts)
        .values({ promotion_id, ...prompt, ...format })
        .returning(),
    );
    const name = promptName(promptId);
    const { id } = onlyRow(
      await db()
        .insert(evaluationDefinitions)
        .values({ promotion_id, name: 'Ours', visible_questions: ['mood', name], ...values })
        .returning(),
    );
    clearCaches();
    return { id, promptId, name };
  }

  test('are due inside their dates until submitted, with the mood kept apart', async () => {
    const { people, promotion } = await createProgram({ ...JANUARY, users: [{ name: 'ada' }] });
    const { ada } = people;
    const past = await define(promotion.id, { start_date: '2027-01-05', end_date: '2027-01-12' });
    const open = await define(promotion.id, { start_date: '2027-01-13', end_date: '2027-01-13' });
    const due = async () => (await ada.get('/api/evaluations/due')).data.map(({ id }) => id);
    const submit = ({ id, name }, days: string) =>
      ada.post('/api/evaluations', {
        evaluation_definition_id: id,
        answers: { mood: -1, [name]: days },
      });

    expect(await due()).toEqual([open.id]);
    expect((await submit(past, '3')).status).toBe(409);
    expect((await submit(open, '12')).body.fields).toEqual({ [open.name]: 'One digit only' });
    expect([(await submit(open, '3')).status, (await submit(open, '4')).status]).toEqual([
      201, 201,
    ]);
    expect([await due(), await bannersOf(ada)]).toEqual([[], []]);

    await db()
      .update(customPrompts)
      .set({ hidden: true })
      .where(eq(customPrompts.id, open.promptId));
    expect(await answersOf(ada.id)).toEqual([{ prompt: open.promptId, value: '3' }]);
    expect(await db().select().from(evaluationMoods)).toMatchObject([{ feels_value: -1 }]);
  });

  test('the Initial Assessment is checked at registration, unless it was not shown', async () => {
    const { promotion, visitor, host } = await createProgram({ day: 1 });
    const own = { is_registration: true, days_from_start: 0, sequence: 9 };
    const { name, promptId } = await define(promotion.id, own);
    const register = (email: string, assessment: object) =>
      new Client(host).post('/api/register', {
        email,
        password: 'Brushwork-1',
        profile: { first_name: 'Cy', last_name: 'Reed' },
        accepts_terms: true,
        assessment,
      });

    expect((await visitor.get('/api/evaluations/registration')).data.questions).toHaveLength(2);
    expect((await register('cy@example.com', { [name]: '' })).body.fields).toEqual({
      [`assessment.${name}`]: 'This field is required.',
    });
    const { data } = await register('cy@example.com', { [name]: '5' });
    expect(await answersOf(data.id)).toEqual([{ prompt: promptId, value: '5' }]);
    expect((await register('di@example.com', {})).status).toBe(201);
  });
});

describe('finished works', () => {
  const painter = (name: string, logs: number) => ({ name, quizzes: 2, logs });
  const finishedBy = async (client: Client) =>
    (await client.get('/api/works?completed=true')).data.toReversed();

  test('download as a zip with distinct names, and replay by the days of their points', async () => {
    const { ada } = (
      await createProgram({ ...JANUARY, works_point_value: 40, users: [painter('ada', 16)] })
    ).people;
    expect((await ada.get('/api/works/download')).status).toBe(404);
    const works = await finishedBy(ada);
    for (const [index, title] of ['Red sky!', 'red sky?', ''].entries()) {
      await ada.put(`/api/works/${works[index].id}`, { title, public_gallery: false });
    }
    await expect
      .poll(async () => (await finishedBy(ada))[0].status, { timeout: 150_000, interval: 500 })
      .toBe('ready');

    const zip = (await ada.get('/api/works/download')).bytes.toString('latin1');
    const names = new Set(zip.match(/(red_sky|WorkOfArt)\w*\.jpg/gi));
    expect([...names]).toEqual(['Red_sky_.jpg', 'red_sky__2.jpg', 'WorkOfArt_3.jpg']);

    const steps = (await ada.get(`/api/works/${works[0].id}/timeline`)).data;
    expect(steps.map(({ date }) => date)).toEqual([
      ...Array(15).fill('2027-01-04'),
      ...Array(5).fill('2027-01-05'),
    ]);
  }, 180_000);

  test("the location gallery holds the viewer's top-level location", async () => {
    const { people, promotion } = await createProgram({
      flags: { is_location_displayed: true },
      works_point_value: 20,
      users: [painter('ada', 1), painter('bo', 1), painter('cy', 1)],
    });
    const place = async (name: string, parent_location_id?: number) => {
      const values = { promotion_id: promotion.id, name, parent_location_id };
      return onlyRow(await db().insert(locations).values(values).returning()).id;
    };
    const east = await place('East');
    const homes = { ada: await place('Boston', east), bo: east, cy: await place('West') };
    clearCaches();
    for (const [name, location_id] of Object.entries(homes)) {
      await db().update(users).set({ location_id }).where(eq(users.id, people[name].id));
      const [work] = await finishedBy(people[name]);
      await people[name].put(`/api/works/${work.id}`, { title: name, public_gallery: true });
    }
    const { data } = await people.ada.get('/api/works?get_promotion_gallery=true&my_location=true');
    expect(data.map(({ title }) => title).sort()).toEqual(['ada', 'bo']);
  });
});
