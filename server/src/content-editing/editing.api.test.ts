import { EDITABLE_CATEGORIES } from '@brushwork/contracts/content-categories';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo } from '../../test/mail';
import { picture } from '../../test/pictures';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { evaluationAnswers } from '../evaluations/tables';
import { db } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';

useSite();

let master: Client;
let bystander: Client;

beforeAll(async () => {
  const program = await createProgram();
  bystander = program.visitor;
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
});

async function start(fixture = {}) {
  const program = await createProgram({ users: [{ name: 'ann' }], ...fixture });
  const base = `/api/promotions/${program.promotion.id}`;
  const content = `${base}/custom_content`;
  return {
    ...program,
    ann: program.people.ann,
    base,
    content,
    items: async (category) =>
      (await master.get(`${content}?category=${category}&hidden=true`)).data,
  };
}

const read = async (client, category) =>
  (await client.get(`/api/custom_content?category=${category}`)).data;
const upload = async () => (await master.upload(await picture().png().toBuffer())).data.files[0];
const ids = (items) => items.map(({ id }) => id);

describe('content', () => {
  test('every category and fixed key has text, and an edit to it reaches a participant', async () => {
    const { ann, content, items } = await start();
    for (const [category, { keys }] of Object.entries(EDITABLE_CATEGORIES)) {
      const all = await items(category);
      if (keys) expect(all.map(({ key }) => key).sort()).toEqual(Object.keys(keys).sort());
      // These are delivered with what they belong to.
      if (['prestart', 'thrive', 'emails', 'eligibility'].includes(category)) continue;
      await master.put(`${content}/${all[0].id}`, { title: `${category} for {{first_name}}` });
      expect((await read(ann, category))[0].title).toBe(`${category} for Ann`);
    }

    const [step] = await items('prestart');
    await master.put(`${content}/${step.id}`, { title: 'Come in' });
    expect(JSON.stringify((await ann.get('/api/onboarding')).data)).toContain('Come in');
  });

  test('a Thrive reading shows with its behavior', async () => {
    const { ann, content, promotion, today } = await start({ competition: {} });
    await master.post(content, { category: 'thrive', title: 'Drink water', sequence: 1 });
    const { data } = await ann.get(
      `/api/users/${ann.id}/behaviors?from=${promotion.starts_on}&to=${today}`,
    );
    expect(data[0].reading.title).toBe('Drink water');
  });

  test('an edit is sanitised, publishes its images, and stays in its promotion until Use default', async () => {
    const { visitor, content, items } = await start();
    const [original] = await items('welcome');
    const before = await read(bystander, 'welcome');
    const [cover, inline] = [await upload(), await upload()];
    expect((await visitor.get(inline.url)).status).not.toBe(200);

    const { data } = await master.put(`${content}/${original.id}`, {
      content: `<p onclick="x()">{{weeks}} weeks</p><img alt="Us" src="${inline.url}"><script>x()</script>`,
      image_file_id: cover.id,
    });
    expect(data).toMatchObject({ id: original.id, provenance: 'changed' });
    expect(await read(visitor, 'welcome')).toMatchObject([
      {
        content_html: `<p>6 weeks</p><img alt="Us" src="${inline.url}" />`,
        image: { url: cover.url },
      },
    ]);
    for (const { url } of [cover, inline]) expect((await visitor.get(url)).status).toBe(200);
    expect(await read(bystander, 'welcome')).toEqual(before);

    await master.delete(`${content}/${original.id}`);
    expect(await items('welcome')).toEqual([original]);
    expect((await master.delete(`${content}/${original.id}`)).status).toBe(409);
  });

  test('of two saves from one revision, one wins', async () => {
    const { content, items } = await start();
    const [{ id, revision }] = await items('faqs');
    const saves = ['One', 'Two'].map((title) =>
      master.put(`${content}/${id}`, { title, revision }),
    );
    expect((await Promise.all(saves)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('participants get the new order without what is hidden, whatever they ask for', async () => {
    const { ann, content, items } = await start();
    const [first, ...others] = ids(await items('faqs')).reverse();
    await master.post(`${content}/reorder?category=faqs`, { sequence: [first, ...others] });
    await master.put(`${content}/${first}`, { hidden: true });
    const { data } = await ann.get(`${content}?category=faqs&hidden=true`);
    expect(ids(data)).toEqual(others);
    expect(data[0]).not.toHaveProperty('content');
    expect(
      (await master.post(`${content}/reorder?category=faqs`, { sequence: others })).status,
    ).toBe(409);
  });

  test('keys and groups follow their rules', async () => {
    const { content, items } = await start();
    let count = 0;
    const add = (body) => master.post(content, { category: 'faqs', title: `Q${count++}`, ...body });
    expect((await add({ key: 'Car Park' })).data.key).toBe('car_park');
    expect((await add({ key: 'car park' })).body.fields).toEqual({ key: 'Key already exists!!' });
    expect((await add({ new_group: 'Our Site' })).data.key).toBe('our_site');
    const again = { title: 'Again', group: 'Our Site' };
    const { data } = await add(again);
    expect(data.key).toBe('our_site_2');
    expect((await add(again)).data.id).toBe(data.id);
    expect((await add({ new_group: 'our site' })).error).toBe('Group already exists!!');
    expect((await add({ category: 'logging', key: 'more' })).error).toContain('new keys');
    expect((await add({ category: 'tips', group: 'cooking' })).error).toContain('new groups');

    await master.delete(`${content}/${data.id}`);
    expect(ids(await items('faqs'))).not.toContain(data.id);
  });

  test('what the program needs cannot be hidden or deleted', async () => {
    const { content, items } = await start();
    const shared = `/api/promotions/${(await defaultPromotion()).id}/custom_content`;
    for (const category of ['terms', 'activity_categories']) {
      const [{ id }] = await items(category);
      expect((await master.put(`${content}/${id}`, { hidden: true })).body.fields).toHaveProperty(
        'hidden',
      );
      expect((await master.delete(`${shared}/${id}`)).status).toBe(409);
    }
  });

  test("a tip's day follows its position, and the morning mail takes its subject, image and caption", async () => {
    const { ann, base, content, items, setClock } = await start({
      starts_on: '2031-03-03',
      now: '2031-03-02T20:00:00Z',
    });
    const [first, second, third, ...rest] = ids(await items('tips'));
    await master.post(`${base}/tips/reorder`, { sequence: [second, third, first, ...rest] });
    await master.put(`${content}/${second}`, { hidden: true });
    const image = await upload();
    const { data } = await master.put(`${content}/${third}`, {
      email_subject: 'For {{first_name}}',
      email_image_file_id: image.id,
      email_image_caption: 'Dawn & dew',
    });
    expect(data.days_from_start).toBe(1);

    await setClock('2031-03-03T12:30:00Z');
    expect((await ann.get('/api/tips/daily')).data.id).toBe(third);
    const [mail] = await mailTo(ann, 'ann@example.com');
    expect(mail.subject).toBe('For Ann');
    expect(mail.html).toContain(image.url);
    expect(mail.html).toContain('Dawn &#38; dew');
  });
});

test('a recipe is added once, found by participants, and gone when hidden', async () => {
  const recipe = {
    title: 'Quince Toast',
    description: 'Quick.',
    meals: ['snacks'],
    ease: 'easy',
    health_categories: [],
    servings: 1,
    active_time: 5,
    total_time: 5,
    ingredients: [' Bread ', '', 'Quince paste'],
    directions: ['Toast.', 'Spread.'],
    image_file_id: null,
    hidden: false,
  };
  const add = (changes = {}) => master.post('/api/recipe_catalogue', { ...recipe, ...changes });
  expect((await add({ directions: [' '] })).body.fields).toEqual({
    directions: 'Directions are required.',
  });
  expect((await add({ total_time: 4 })).body.fields).toHaveProperty('total_time');
  const { id, revision } = (await add()).data;
  await add();
  expect(ids((await bystander.get('/api/recipes?search=quince')).data)).toEqual([id]);
  expect((await bystander.get(`/api/recipes/${id}`)).data.ingredients).toEqual([
    { item: 'Bread' },
    { item: 'Quince paste' },
  ]);

  const change = (body) => master.put(`/api/recipe_catalogue/${id}`, { ...body, revision });
  expect((await change({ hidden: true })).status).toBe(200);
  expect((await change({ title: 'Late' })).status).toBe(409);
  expect((await bystander.get(`/api/recipes/${id}`)).status).toBe(404);
  expect(ids((await master.get('/api/recipe_catalogue?search=quince')).data)).toEqual([id]);
});

describe('questionnaires', () => {
  test('participants get the survey as edited, and a rated statement cannot be deleted', async () => {
    const { ann, base } = await start({ users: [{ name: 'ann', onboarded: false }] });
    const path = `${base}/survey`;
    const { items, revision } = (await master.get(path)).data;
    await master.put(path, { name: 'Pulse', revision });
    await master.put(`${path}/items/${items[0].id}`, { text: 'I sleep well.' });
    await master.put(`${path}/items/${items[1].id}`, { hidden: true });
    const added = (await master.post(`${path}/items`, { text: 'I laugh.' })).data;
    await master.post(`${path}/items/reorder`, { sequence: ids([added, ...items]) });

    const survey = (await ann.get('/api/survey')).data;
    expect(survey.name).toBe('Pulse');
    expect(survey.items.slice(0, 3).map(({ text }) => text)).toEqual([
      'I laugh.',
      'I sleep well.',
      items[2].text,
    ]);
    await ann.post('/api/survey/responses', {
      round: 1,
      ratings: survey.items.map(({ id }) => ({ item_id: id, rating: 7 })),
    });
    expect((await master.delete(`${path}/items/${added.id}`)).error).toContain('Hide it');
    await master.delete(path);
    expect((await ann.get('/api/survey')).data.name).toBe('Well-being Check');
  });

  test("a prompt's type decides its data type and options", async () => {
    const { base } = await start();
    const { id } = (
      await master.post(`${base}/custom_prompts`, {
        short_label: 'A',
        prompt: 'A?',
        type_of_prompt: 'TEXTBOX',
        data_type: 'integer',
      })
    ).data;
    const change = (body) => master.put(`${base}/custom_prompts/${id}`, body);
    expect((await change({ type_of_prompt: 'TEXTAREA' })).data.data_type).toBe('text');
    expect((await change({ type_of_prompt: 'DROPDOWN' })).body.fields).toHaveProperty('options');
    expect(
      (await change({ type_of_prompt: 'DROPDOWN', options: ['Tea', '', ' Tea', 'Milk'] })).data,
    ).toMatchObject({ data_type: 'string', options: ['Tea', 'Milk'] });
    expect((await change({ type_of_prompt: 'HEADER' })).data).toMatchObject({
      data_type: 'string',
      options: [],
    });
  });

  test('an evaluation asks only what was chosen, and a deleted prompt keeps its answers', async () => {
    const { ann, base } = await start();
    const { id } = (
      await master.post(`${base}/evaluation_definitions`, {
        name: 'Midway',
        days_from_start: 3,
        visible_questions: 'mood',
      })
    ).data;
    const addPrompt = async (details) =>
      (
        await master.post(`${base}/custom_prompts`, {
          short_label: 'P',
          prompt: 'P?',
          custom_prompt_evaluation: { [`evaluation_${id}`]: true },
          ...details,
        })
      ).data.id;
    const cups = await addPrompt({
      type_of_prompt: 'TEXTBOX',
      data_type: 'integer',
      answer_format: 'one_digit',
    });
    const box = await addPrompt({ type_of_prompt: 'CHECKBOX' });
    const [due] = (await ann.get('/api/evaluations/due')).data;
    expect(due.questions.map(({ name }) => name)).toEqual([
      'mood',
      `CustomPrompt_${cups}`,
      `CustomPrompt_${box}`,
    ]);

    const submit = (value) =>
      ann.post('/api/evaluations', {
        evaluation_definition_id: id,
        answers: { [`CustomPrompt_${cups}`]: value },
      });
    expect((await submit('10')).error).toBe('One digit only');
    expect((await submit('9')).status).toBe(201);
    await master.delete(`${base}/custom_prompts/${box}`);
    expect((await master.get(`${base}/evaluation_definitions/${id}`)).data.visible_questions).toBe(
      `mood,CustomPrompt_${cups}`,
    );
    expect(
      await db().select().from(evaluationAnswers).where(eq(evaluationAnswers.prompt_id, box)),
    ).toMatchObject([{ value: 'N' }]);
  });

  test('an evaluation keeps days or dates, and the Initial Assessment stays on day 0', async () => {
    const { ann, visitor, base, today } = await start();
    const path = `${base}/evaluation_definitions`;
    const [initial, closing] = (await master.get(path)).data;
    const change = (body) => master.put(`${path}/${closing.id}`, body);
    expect((await change({ start_date: today })).body.fields).toHaveProperty('end_date');
    expect((await change({ start_date: today, end_date: '2001-01-01' })).status).toBe(422);
    expect((await change({ visible_questions: 'CustomPrompt_999999' })).status).toBe(422);
    expect((await change({ start_date: today, end_date: today })).data.days_from_start).toBeNull();
    expect(ids((await ann.get('/api/evaluations/due')).data)).toEqual([closing.id]);
    expect((await change({ days_from_start: 30 })).data).toMatchObject({
      start_date: null,
      end_date: null,
    });
    expect((await ann.get('/api/evaluations/due')).data).toEqual([]);

    const [{ name }] = initial.questions;
    const { data } = await master.put(`${path}/${initial.id}`, {
      days_from_start: 5,
      visible_questions: name,
    });
    expect(data.days_from_start).toBe(0);
    const asked = async () => (await visitor.get('/api/evaluations/registration')).data.questions;
    expect(await asked()).toMatchObject([{ name }]);
    await master.post(`${path}/${initial.id}/use_default`);
    expect(await asked()).toEqual(initial.questions);
  });
});
