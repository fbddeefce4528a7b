import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Client } from '../../test/client';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { addDays } from '../calendar/days';
import { contentIn } from '../content/content';
import { promotionById } from '../promotions/queries';
import { saveSubscription } from '../subscriptions/preferences';
import { tipOfTheDay } from '../tips/tips';
import { deedDone } from '../users/deeds';

useSite();

const users = [{ name: 'ada' }, { name: 'bo' }];
const idsOf = (items: { id: number }[]) => items.map(({ id }) => id);
const listed = async (client: Client, path: string) => idsOf((await client.get(path)).data);
const noonOn = (day: string) => `${day}T17:00:00Z`;

function recordDeeds() {
  const deeds: string[] = [];
  onTestFinished(
    deedDone.listener(({ kind, subject }) => deeds.push(`${kind} ${subject}`)).attach(),
  );
  return deeds;
}

let program: Program;
let ada: Client;
let bo: Client;

beforeAll(async () => {
  program = await createProgram({ day: 30, users });
  ({ ada, bo } = program.people);
});

describe('recipes', () => {
  test('come 20 at a time, each once', async () => {
    const first = await program.visitor.get('/api/recipes');
    const second = await listed(program.visitor, first.body.meta.links.next);
    const all = await listed(program.visitor, '/api/recipes?page_size=0');
    expect(all).toHaveLength(60);
    expect([...idsOf(first.data), ...second]).toEqual(all.slice(0, 40));
  });

  test('breakfast includes brunch', async () => {
    const meals = new Set<string>();
    for (const id of await listed(ada, '/api/recipes?category=breakfast&page_size=0')) {
      meals.add((await ada.get(`/api/recipes/${id}`)).data.recipe_categories[0].category);
    }
    expect([...meals]).toEqual(expect.arrayContaining(['Breakfast', 'Brunch']));
    expect(meals).not.toContain('Dinner');
  });

  test('a search reads ingredients too, and puts titles first', async () => {
    const { data } = await ada.get('/api/recipes?search=LENTIL');
    expect(data[0].title).toContain('Lentil');
    expect(await listed(ada, '/api/recipes?search=tomato+puree')).not.toEqual([]);
    expect(await listed(ada, '/api/recipes?search=%25%25')).toEqual([]);
  });

  test('the daily one changes the next day', async () => {
    const { visitor, today, setClock } = await createProgram();
    const before = (await visitor.get('/api/recipes/daily')).data.id;
    await setClock(noonOn(addDays(today, 1)));
    expect((await visitor.get('/api/recipes/daily')).data.id).not.toBe(before);
  });

  test('each person has one rating, which they can change and clear', async () => {
    const deeds = recordDeeds();
    const [id] = await listed(ada, '/api/recipes');
    const path = `/api/recipes/${id}/user_rating`;
    await Promise.all([ada.post(path, { score: 1 }), ada.post(path, { score: 1 })]);
    await ada.post(path, { score: 5 });
    expect((await bo.post(path, { score: 2 })).data).toEqual({
      score: 2,
      rateable: { id, rating: 70, rating_count: 2 },
    });
    expect(new Set(deeds)).toEqual(new Set([`recipes_rated ${id}`]));

    for (const score of [0, 6, 2.5, '3']) expect((await bo.post(path, { score })).status).toBe(422);
    expect((await bo.delete(path)).data).toMatchObject({ score: null, rateable: { rating: 100 } });
    expect((await ada.get(`/api/recipes/${id}`)).data.user_rating).toBe(5);
    expect((await program.visitor.get(`/api/recipes/${id}`)).data.user_rating).toBeNull();
  });
});

describe('tips', () => {
  test.for([
    { day: -3, tipDay: 1 },
    { day: 1, tipDay: 1 },
    { day: 42, tipDay: 42 },
    { day: 50, tipDay: 42 },
  ])('on day $day of 42, the tip is that of day $tipDay', async ({ day, tipDay }) => {
    const { people, promotion } = await createProgram({ day, users: [{ name: 'ada' }] });
    const { data } = await people.ada.get('/api/tips/daily');
    expect(data).toMatchObject({ days_from_start: tipDay, next_id: null });
    expect((await people.ada.get('/api/tips')).body.meta.total_records).toBe(tipDay);
    expect(
      await tipOfTheDay({ user: null, promotion: await promotionById(promotion.id) }),
    ).toMatchObject({ title: data.title, summary: data.summary, path: `/tip/${data.id}` });
  });

  test("a participant's own zone decides their tip", async () => {
    const { people, today, setClock } = await createProgram({
      day: 5,
      users: [{ name: 'near' }, { name: 'far', time_zone: 'Pacific/Auckland' }],
    });
    await setClock(noonOn(today));
    const dayOf = async (client: Client) =>
      (await client.get('/api/tips/daily')).data.days_from_start;
    await people.far.signIn('far@example.com');
    await people.near.signIn('near@example.com');
    expect([await dayOf(people.near), await dayOf(people.far)]).toEqual([5, 6]);
  });

  test("tomorrow's tip is hidden from every call", async () => {
    const { id, key, title } = (await contentIn(program.promotion.id, 'tips'))[30];
    for (const list of [
      '/api/tips?page_size=0',
      `/api/tips?search=${encodeURIComponent(title)}`,
      '/api/custom_content?category=tips',
      `/api/promotions/${program.promotion.id}/custom_content?category=tips&key=${key}`,
    ]) {
      expect(await listed(ada, list)).not.toContain(id);
    }
    const answers = [
      await ada.get(`/api/tips/${id}`),
      await ada.get(`/api/custom_content/${id}`),
      await ada.post(`/api/tips/${id}/user_like`),
      await ada.post('/api/emails/content', { model: 'Tip', id, emails: 'pal@example.com' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  });

  test('a search ignores case, the kind of apostrophe and markup', async () => {
    const found = (search: string) => listed(ada, `/api/tips?search=${encodeURIComponent(search)}`);
    expect(await found("DON'T")).not.toEqual([]);
    expect(await found("DON'T")).toEqual(await found('don’t'));
    expect(await found('<strong>')).toEqual([]);
  });

  test('a category holds only its own tips', async () => {
    const [{ key, title }] = (await program.visitor.get('/api/tips/categories')).data;
    const { data } = await program.visitor.get(`/api/tips?category=${key}`);
    expect(new Set(data.map((tip) => tip.category_title))).toEqual(new Set([title]));
  });
});

describe.for(['recipes', 'tips'])('%s', (kind) => {
  const list = `/api/${kind}`;

  test("join and leave one person's favourites", async () => {
    const [id] = await listed(ada, list);
    await ada.post(`${list}/${id}/user_like`);
    await ada.post(`${list}/${id}/user_like`);
    await ada.post(`${list}/${id}/views`);
    const own = kind === 'tips' ? `/api/users/${ada.id}/custom_content_likes` : `${list}/favorites`;
    expect(await listed(ada, own)).toEqual([id]);
    expect(await listed(ada, `${list}?category=favorites`)).toEqual([id]);
    expect(await listed(bo, `${list}?category=favorites`)).toEqual([]);

    await ada.delete(`${list}/${id}/user_like`);
    expect(await listed(ada, own)).toEqual([]);
  });

  test('recently viewed keeps the last 8, each once', async () => {
    const ids = (await listed(bo, list)).slice(0, 10);
    for (const id of [...ids, ids[5]]) await bo.post(`${list}/${id}/views`);
    expect(await listed(bo, `${list}/recent`)).toEqual([5, 9, 8, 7, 6, 4, 3, 2].map((n) => ids[n]));
  });

  test('need sign-in before launch', async () => {
    const { visitor, people } = await createProgram({ day: -20, launched: false, users });
    const [id] = await listed(people.ada, list);
    for (const path of [
      list,
      `${list}/daily`,
      `${list}/${id}`,
      '/api/custom_content?category=tips',
    ]) {
      expect((await visitor.get(path)).status).toBe(401);
    }
  });
});

describe('sharing by mail', () => {
  async function sharer() {
    const { people, visitor, today, setClock } = await createProgram({ users });
    const { id } = (await visitor.get('/api/tips/daily')).data;
    return {
      id,
      people,
      share: (emails: unknown) =>
        people.ada.post('/api/emails/content', { model: 'Tip', id, emails }),
      sentTo: async () =>
        (await visitor.get('/api/demo/mail')).data
          .filter(({ subject }) => subject.includes('shared a tip'))
          .map(({ to }) => to)
          .sort(),
      async waitTwoDays() {
        await setClock(noonOn(addDays(today, 2)));
        await people.ada.signIn('ada@example.com');
      },
    };
  }
  const addresses = (prefix: string, count: number) =>
    Array.from({ length: count }, (_, index) => `${prefix}${index}@example.com`);

  test('reaches each address once, however often it is tried', async () => {
    const deeds = recordDeeds();
    const { id, share, sentTo } = await sharer();
    const answers = await Promise.all([
      share(' A@example.com, b@example.museum,a@example.com,'),
      share('b@example.museum, a@example.com'),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([202, 202]);
    expect(await sentTo()).toEqual(['a@example.com', 'b@example.museum']);
    expect(deeds).toContain(`tips_shared ${id}`);
  });

  test('leaves out a member who has unsubscribed from everything', async () => {
    const { people, share, sentTo } = await sharer();
    await saveSubscription(people.bo.id, { email_unsubscribe_all: true });
    expect((await share('bo@example.com, a@example.com')).status).toBe(202);
    expect(await sentTo()).toEqual(['a@example.com']);
  });

  test('a bad list is refused whole, with the reason', async () => {
    const { share, sentTo } = await sharer();
    for (const none of ['', ' , ', 'nobody', [], undefined]) {
      expect((await share(none)).error).toBe('Must include at least 1 email address.');
    }
    expect((await share('a@example.com, b@')).body.fields.emails).toContain('“b@”');
    expect((await share(addresses('a', 11))).error).toContain('10 addresses');
    expect(await sentTo()).toEqual([]);
  });

  test('stops at the daily limit, and starts again after it', async () => {
    const { share, sentTo, waitTwoDays } = await sharer();
    for (const prefix of ['a', 'b', 'c']) await share(addresses(prefix, 9));
    expect((await share(addresses('d', 4))).status).toBe(429);
    expect(await sentTo()).toHaveLength(27);

    await waitTwoDays();
    await share(addresses('d', 4));
    expect(await sentTo()).toHaveLength(31);
  });
});

test('articles need sign-in; help does not, even before launch', async () => {
  const { visitor, people } = await createProgram({ day: -20, launched: false, users });
  const [article] = await listed(people.ada, '/api/custom_content?category=learn');
  const [guide] = await listed(visitor, '/api/custom_content?category=instruction_pages');
  expect((await people.ada.get(`/api/custom_content/${article}`)).status).toBe(200);
  expect((await visitor.get(`/api/custom_content/${article}`)).status).toBe(401);
  expect((await visitor.get(`/api/custom_content/${guide}`)).status).toBe(200);
});
