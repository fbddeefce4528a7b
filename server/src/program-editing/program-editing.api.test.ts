import { beforeAll, describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { picture } from '../../test/pictures';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { addDays } from '../calendar/days';
import { query } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';

useSite();

let master: Client;
let starterSet: string;

beforeAll(async () => {
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', await createProgram()));
  starterSet = `/api/promotions/${(await defaultPromotion()).id}`;
});

async function start(fixture = {}) {
  const program = await createProgram({ users: [{ name: 'ann', picture: true }], ...fixture });
  const base = `/api/promotions/${program.promotion.id}`;
  const { ann } = program.people;
  /** An item as the participant gets it. */
  const seen = async (list, id) =>
    (await ann.get(`${base}/${list}`)).data.find((item) => item.id === id);
  return { ...program, ann, base, seen };
}

const upload = async () => (await master.upload(await picture().png().toBuffer())).data.files[0];
const names = (items) => items.map(({ name }) => name);
const outcomeOf = async (path) => (await master.delete(path)).data.outcome;

describe('activities', () => {
  const quiz = { question: 'Which?', answers: ['Tea', 'Water'], correct_answer: 'WATER' };
  const sip = { name: 'Sip', category: 'movement', week_available: 1, ...quiz };

  test('a new one reaches participants without its answer, and is archived once in use', async () => {
    const { ann, base, seen, today } = await start();
    const image = await upload();
    const body = { ...sip, content: '<p>Slowly</p><script>x</script>', image_file_id: image.id };
    const { data } = await master.post(`${base}/activities`, body);
    const path = `${base}/activities/${data.id}`;
    expect((await master.post(`${base}/activities`, body)).data.id).toBe(data.id);

    const shown = await seen('activities', data.id);
    expect(shown).toMatchObject({ content: '<p>Slowly</p>', answers: quiz.answers });
    expect(shown).not.toHaveProperty('correct_answer');
    expect((await ann.get(shown.image.url)).status).toBe(200);
    await ann.post(`${base}/activities/check_answer`, { activity_id: data.id, answer_idx: 1 });
    await ann.put(`/api/entries/${today}/activities/${data.id}`, { feels_value: 1 });

    await master.put(path, { answers: ['Water', 'Tea'], revision: data.revision });
    expect((await seen('activities', data.id)).user_activity.answer_idx).toBe(0);
    expect((await master.put(path, { name: 'Late', revision: data.revision })).status).toBe(409);

    expect(await outcomeOf(path)).toBe('archived');
    expect(await seen('activities', data.id)).toBeUndefined();
    expect(JSON.stringify((await ann.get(`/api/users/${ann.id}/entries`)).data)).toContain('Sip');
    await master.put(path, { hidden: false });
    expect(await seen('activities', data.id)).toBeDefined();
  });

  test("a new one gets sequence 1 and its category's next week, and faults name their field", async () => {
    const { base } = await start();
    const add = (body) => master.post(`${base}/activities`, { ...sip, ...body });
    const listed = async (filter) =>
      names((await master.get(`${base}/activity_catalogue?${filter}`)).data);
    await master.post(`${base}/custom_content`, {
      category: 'activity_categories',
      title: 'Sleep',
    });
    const added = [];
    for (const [name, category] of [
      ['Nap', 'sleep'],
      ['Doze', 'sleep'],
      ['Hop', 'movement'],
    ]) {
      added.push((await add({ name, category, week_available: undefined })).data);
    }
    expect(added.map((one) => [one.week_available, one.sequence])).toEqual([
      [1, 1],
      [2, 1],
      [6, 1],
    ]);
    expect(await listed('category=sleep&wk=all')).toEqual(['Nap', 'Doze']);
    expect(await listed('category=sleep&wk=2')).toEqual(['Doze']);
    expect(await outcomeOf(`${base}/activities/${added[0].id}`)).toBe('deleted');
    expect(await listed('category=sleep')).toEqual(['Doze']);

    expect((await add({ week_available: 0 })).error).toBe('Week Number must be greater than 0');
    for (const [field, body] of [
      ['category', { category: 'juggling' }],
      ['question', { question: ' ' }],
      ['answers', { answers: ['Water'] }],
      ['answers', { answers: ['Water', 'water'] }],
      ['correct_answer', { correct_answer: 'Milk' }],
    ]) {
      expect(Object.keys((await add(body)).body.fields)).toEqual([field]);
    }
  });

  test('an inherited one only moves or hides, and goes on following the starter set', async () => {
    const { base, seen } = await start();
    const { id } = (await master.post(`${starterSet}/activities`, { ...sip, week_available: 5 }))
      .data;
    const path = `${base}/activities/${id}`;
    expect((await master.put(path, { name: 'Mine' })).status).toBe(422);
    expect((await master.delete(path)).status).toBe(409);

    await master.put(path, { name: 'Sip', week_available: 2, sequence: 9 });
    await master.put(`${starterSet}/activities/${id}`, { name: 'Sip slowly' });
    expect(await seen('activities', id)).toMatchObject({
      name: 'Sip slowly',
      week_available: 2,
      sequence: 9,
    });
    await master.put(path, { hidden: true });
    expect(await seen('activities', id)).toBeUndefined();

    expect(await outcomeOf(path)).toBe('default_restored');
    expect((await master.get(path)).data).toMatchObject({ week_available: 5, hidden: false });
  });
});

test('a badge made easier is awarded, and stays when it is made harder or deleted', async () => {
  const { base, seen, today } = await start({
    users: [{ name: 'ann', picture: true, quizzes: 1, logs: 3 }],
  });
  const image = await upload();
  const body = {
    name: 'Regular',
    category: 'days_logged',
    goal: 9,
    goal2: 12,
    hide_until_earned: true,
  };
  const { id, revision } = (
    await master.post(`${base}/badges`, { ...body, image_file_id: image.id })
  ).data;
  const path = `${base}/badges/${id}`;
  expect(await seen('badges', id)).toBeUndefined();

  await master.put(path, { goal: 1, revision });
  expect(await seen('badges', id)).toMatchObject({
    earned_on: today,
    goal2: 12,
    image: { url: expect.stringContaining(image.id) },
  });
  expect((await master.put(path, { goal: 2, revision })).status).toBe(409);
  expect((await master.put(path, { name: 'wet paint' })).error).toBe(
    'Name has already been taken.',
  );
  await master.put(path, { goal: 30 });
  expect(await outcomeOf(path)).toBe('archived');
  expect((await seen('badges', id)).earned_on).toBe(today);

  const [inherited] = (await master.get(`${base}/badge_catalogue?search=steady`)).data;
  await master.put(`${base}/badges/${inherited.id}`, { goal: 1 });
  expect((await seen('badges', inherited.id)).earned_on).toBe(today);
  expect((await master.get(`${starterSet}/badges/${inherited.id}`)).data.goal).toBe(inherited.goal);
});

describe('competitions and behaviours', () => {
  const monday = {
    starts_on: '2027-03-01',
    now: '2027-03-10T17:00:00Z',
    flags: { is_teams_enabled: true },
  };
  const dates = {
    enrollment_starts_on: '2027-02-22',
    enrollment_ends_on: '2027-03-12',
    competition_starts_on: '2027-03-01',
    comp_length: 14,
  };

  test('a competition takes its defaults, overlaps no other, and is deleted only while unused', async () => {
    const { ann, base } = await start(monday);
    const add = (changes) => master.post(`${base}/competitions`, { ...dates, ...changes });
    const { data } = await add();
    const path = `${base}/competitions/${data.id}`;
    expect(data).toMatchObject({
      competition_ends_on: '2027-03-14',
      freeze_team_scores_on: '2027-03-15',
      team_size_min: 4,
      team_size_max: 4,
      behavior_label: 'Thrive',
      behavior_feature_label: 'Thrive Thursday',
      works_value: 400,
      during_competition: true,
    });
    expect((await add()).data.id).toBe(data.id);
    expect((await add({ comp_length: 21 })).error).toBe('These dates overlap another competition.');
    expect((await add({ competition_starts_on: '9999-12-31' })).status).toBe(422);
    expect((await master.post(`${starterSet}/competitions`, dates)).status).toBe(409);

    await master.put(path, { competition_starts_on: '2027-03-11', revision: data.revision });
    expect((await ann.get(base)).data.current_competition).toMatchObject({
      competition_ends_on: '2027-03-24',
      during_enrollment: true,
      during_competition: false,
    });
    expect((await master.put(path, { works_value: 9, revision: data.revision })).status).toBe(409);
    await master.delete(path);
    expect((await ann.get(base)).data.current_competition).toBeNull();
  });

  test('its phases follow its dates', async () => {
    const { base, setClock } = await start({ ...monday, users: [] });
    const { id } = (await master.post(`${base}/competitions`, dates)).data;
    for (const [day, expected] of [
      ['02-21', []],
      ['02-22', ['during_enrollment']],
      ['03-14', ['during_competition']],
      ['03-15', ['after_competition']],
      ['03-16', ['after_competition', 'is_frozen']],
    ]) {
      await setClock(`2027-${day}T17:00:00Z`);
      const { data } = await master.get(`${base}/competitions/${id}`);
      expect(Object.keys(data).filter((flag) => data[flag] === true)).toEqual(expected);
    }
  });

  test('moving a start recalculates scores, and a competition with teams stays', async () => {
    const { base, promotion, today } = await start({
      users: [{ name: 'ann', picture: true, quizzes: 1, logs: 2 }],
      competition: { team_size_min: 1, teams: [{ name: 'Solo', members: ['ann'] }] },
    });
    const { id } = promotion.current_competition;
    const score = async () =>
      (await query('select total_points from teams where competition_id = $1', [id]))[0]
        .total_points;
    expect(await score()).toBeGreaterThan(0);
    await master.put(`${base}/competitions/${id}`, { competition_starts_on: addDays(today, 1) });
    expect(await score()).toBe(0);
    expect((await master.delete(`${base}/competitions/${id}`)).status).toBe(409);
  });

  test('defaults are copied in order, and a dated behaviour shows on its days', async () => {
    const { ann, base, promotion } = await start(monday);
    const list = async (more = '') =>
      (await master.get(`/api/behaviors?promotion_id=${promotion.id}${more}`)).data;
    const shown = async () =>
      names((await ann.get(`/api/users/${ann.id}/behaviors?from=2027-03-01&to=2027-03-14`)).data);
    const inherited = await list();
    const own = (await master.post(`${base}/behaviors`, { name: 'Hum' })).data;
    await master.post(`${base}/behaviors/reorder`, {
      sequence: [own, ...inherited].map(({ id }) => id),
    });
    await master.put(`${base}/behaviors/${inherited[0].id}`, { hidden: true });
    const competition_id = (await master.post(`${base}/competitions`, dates)).data.id;
    expect(await list(`&competition_id=${competition_id}`)).toMatchObject([
      { name: 'Hum', start: '2027-03-04' },
      { name: inherited[1].name, start: '2027-03-11' },
    ]);
    expect(await outcomeOf(`${base}/behaviors/${own.id}`)).toBe('archived');

    const add = (days) =>
      master.post(`${base}/behaviors`, { name: 'Walk', competition_id, ...days });
    expect((await add({ start: '2027-03-09', end: '2027-03-15' })).body.fields).toEqual({
      end: 'Dates should fit the competition dates range. (March 1, 2027 to March 14, 2027)',
    });
    expect((await add({ start: '2027-03-09', end: '2027-03-08' })).error).toBe(
      'Start date should be before end date.',
    );
    const { data } = await add({ start: '2027-03-13' });
    const path = `${base}/behaviors/${data.id}`;
    expect(data.end).toBe('2027-03-13');
    expect(await shown()).toEqual(['Hum']);
    await master.put(path, { start: '2027-03-09', revision: data.revision });
    expect(await shown()).toEqual(['Hum', 'Walk']);

    await ann.put(`/api/entries/2027-03-09/behaviors/${data.id}`);
    expect(await outcomeOf(path)).toBe('archived');
    expect(await shown()).toEqual(['Hum']);
    expect((await master.delete(`${base}/competitions/${competition_id}`)).status).toBe(409);
    expect((await master.put(`${starterSet}/behaviors/${data.id}`, { name: 'No' })).status).toBe(
      404,
    );
  });
});

test('levels are saved together, deleted one by one, and can go back to the default', async () => {
  const { ann, base } = await start();
  const path = `${base}/levels`;
  const shown = async () =>
    (await ann.get(path)).data.map(({ name, points }) => `${name} ${points}`);
  const before = await shown();
  const { levels, revision } = (await master.get(`${base}/level_catalogue`)).data;
  const [first, second, ...rest] = levels;

  const changed = [{ name: 'Dabbler' }, { ...second, name: 'Drafter' }, first, ...rest];
  await master.post(path, { levels: changed, revision });
  await master.post(path, { levels: changed });
  expect((await shown()).slice(0, 3)).toEqual(['Dabbler 75', 'Drafter 150', 'Doodler 225']);
  expect((await master.post(path, { levels, revision })).status).toBe(409);
  expect((await master.post(path, { levels: [{ ...first, name: 'drafter' }] })).status).toBe(422);

  for (const { id } of rest) await master.delete(`${path}/${id}`);
  expect(await shown()).toEqual(['Dabbler 150', 'Drafter 300', 'Doodler 450']);
  await master.delete(path);
  expect(await shown()).toEqual(before);
  expect((await master.delete(`${starterSet}/levels`)).status).toBe(409);
});
