import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { studioOf } from '../../test/studio';
import { addDays } from '../calendar/days';
import { customContent } from '../content/tables';
import { clearCaches } from '../platform/cache';
import { db, transaction } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { promotions } from '../promotions/tables';

useSite();

const PATIENT = { timeout: 20_000 };
const withAnn = (fixture = {}) =>
  createProgram({
    users: [{ name: 'ann', picture: true, quizzes: 1 }, { name: 'bob' }],
    ...fixture,
  });

async function changePromotion(id: number, changes: Partial<typeof promotions.$inferInsert>) {
  await db().update(promotions).set(changes).where(eq(promotions.id, id));
  clearCaches();
}

describe('requests', () => {
  test.for([
    ['malformed JSON', '{"notes": ', 'application/json', 400, 'not valid JSON'],
    ['a poisoned prototype', '{"__proto__": {"a": 1}}', 'application/json', 400, 'not valid JSON'],
    [
      'an oversized body',
      JSON.stringify({ notes: 'x'.repeat(300_000) }),
      'application/json',
      413,
      '256 KB',
    ],
    ['another type', 'notes=hello', 'text/plain', 415, 'application/json'],
    ['no body', '', 'application/json', 422, 'Request body'],
    ['a wrong field', '{"notes": 5}', 'application/json', 422, 'Note must be text.'],
  ] as const)('%s is refused by name', async ([, payload, type, status, words]) => {
    const { people, today } = await withAnn();
    const answer = await people.ann.request('PUT', `/api/entries/${today}`, payload, {
      'content-type': type,
    });
    expect([answer.status, answer.error]).toEqual([status, expect.stringContaining(words)]);
  });

  test('unknown and malformed addresses get the same shape of failure', async () => {
    const { visitor } = await createProgram();
    expect(await visitor.get('/api/nothing')).toMatchObject({
      status: 404,
      error: expect.any(String),
    });
    expect(await visitor.get('/api/works/%zz')).toMatchObject({
      status: 400,
      error: expect.any(String),
    });
  });

  test('lists page on the server', async () => {
    const { people, promotion } = await withAnn();
    const first = await people.ann.get(`/api/promotions/${promotion.id}/activities?page_size=6`);
    const second = await people.ann.get(first.body.meta.links.next);
    expect([first.data.length, second.data.length]).toEqual([6, 4]);
    expect(second.body.meta).toMatchObject({
      total_records: 10,
      truncated: false,
      links: { next: null },
    });
  });

  test('health checks answer on any host', async () => {
    const probe = new Client('node-7.internal');
    expect([(await probe.get('/healthz')).status, (await probe.get('/readyz')).status]).toEqual([
      200, 200,
    ]);
  });
});

describe('hosts', () => {
  test("a subdomain or a promotion's own domain leads to it, and nothing else does", async () => {
    const { promotion, host } = await createProgram();
    await changePromotion(promotion.id, { domain: 'well.example.org' });
    const idAt = async (name: string) =>
      (await new Client(name).get('/api/promotions/current')).data?.id;

    expect([await idAt(`${host.toUpperCase()}:3000`), await idAt('well.example.org')]).toEqual([
      promotion.id,
      promotion.id,
    ]);
    for (const name of ['nobody.localhost', 'default.localhost', DASHBOARD])
      expect(await idAt(name)).toBeUndefined();
  });

  test('a promotion closes the day after its disabled_on', async () => {
    const { promotion, people, today } = await withAnn();
    await changePromotion(promotion.id, { disabled_on: today });
    expect((await people.ann.get('/api/studio')).status).toBe(200);

    await changePromotion(promotion.id, { disabled_on: addDays(today, -1) });
    expect((await people.ann.get('/api/studio')).error).toBe('This program has closed.');
    expect((await people.ann.get('/api/session')).data.tags).toContain('Disabled');
  });

  test('content is sanitised, and its merge tags stay text', async () => {
    const { promotion, visitor } = await createProgram();
    await changePromotion(promotion.id, { program_name: '<i>Well</i>' });
    const content =
      '<p onclick="x()">{{program_name}}</p><script>x()</script><a href="javascript:x()">go</a>';
    await db().insert(customContent).values({
      promotion_id: promotion.id,
      category: 'welcome',
      key: 'extra',
      title: 'Extra',
      content,
    });
    clearCaches();

    const { data } = await visitor.get(
      `/api/promotions/${promotion.id}/custom_content?category=welcome&key=extra`,
    );
    expect(data[0].content_html).toBe('<p>&lt;i&gt;Well&lt;/i&gt;</p><a>go</a>');
  });
});

describe('sessions', () => {
  const signIn = (client: Client, body = {}) =>
    client.post('/api/authenticate', {
      email: 'ann@example.com',
      password: 'Brushwork-1',
      ...body,
    });

  test('an address is matched without case or spaces, and failures all look alike', async () => {
    const { visitor } = await withAnn();
    const wrong = await signIn(visitor, { password: 'Brushwork-2' });
    const unknown = await signIn(visitor, { email: 'zed@example.com' });
    expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);

    const right = await signIn(visitor, { email: ' Ann@Example.COM ' });
    expect(right.data.email).toBe('ann@example.com');
    expect(JSON.stringify(right.body)).not.toContain('argon2');
  });

  test('the cookie outlives the browser only with stay-logged-in, and then for 30 days', async () => {
    const { visitor, setClock } = await withAnn({ now: '2027-01-10T12:00:00Z' });
    expect(String((await signIn(visitor)).headers['set-cookie'])).not.toMatch(
      /Max-Age|Expires|Domain/,
    );
    const cookie = String((await signIn(visitor, { stay_logged_in: true })).headers['set-cookie']);
    expect(cookie).toMatch(/Max-Age=2592000;.*HttpOnly/);

    await setClock('2027-02-09T11:00:00Z');
    expect((await visitor.get('/api/users/me')).status).toBe(200);
    await setClock('2027-02-09T13:00:00Z');
    expect(await visitor.get('/api/users/me')).toMatchObject({
      status: 401,
      error: 'Log In Required',
    });
  });

  test('a participant cannot sign in on the dashboard, nor a reseller at a stranger', async () => {
    const [own, other] = [await withAnn(), await createProgram()];
    expect((await signIn(new Client(DASHBOARD))).status).toBe(401);
    const email = await createStaff('Reseller', own);
    expect([
      (await signIn(own.visitor, { email })).status,
      (await signIn(other.visitor, { email })).status,
    ]).toEqual([200, 401]);
  });
});

describe('the socket', () => {
  test('admits neither a visitor who is signed out nor a page of another site', async () => {
    const { visitor, people } = await withAnn();
    await expect(listen(visitor)).rejects.toThrow('Log In Required');
    await expect(listen(people.ann, 'http://elsewhere.localhost')).rejects.toThrow();
  });

  test("tells a participant's own tabs of what has been committed, and nobody else", async () => {
    const program = await withAnn();
    const ann = studioOf(program, 'ann');
    const [own, other] = [await listen(ann.client), await listen(program.people.bob)];

    const undone = transaction(async () => {
      push(rooms.user(ann.client.id), 'points.changed', { total_points: 999 });
      throw new Error('Undone');
    });
    await expect(undone).rejects.toThrow('Undone');
    await ann.log(program.today, (await ann.activities())[0].id);
    push(rooms.everyone, 'registry.changed', { name: 'last' });

    await expect
      .poll(() => [own, other].map(({ events }) => events.at(-1)?.name), PATIENT)
      .toEqual(['registry.changed', 'registry.changed']);
    expect(own.events.filter(({ name }) => name === 'points.changed')).toEqual([
      { name: 'points.changed', payload: { total_points: 15 } },
    ]);
    expect(other.events).toHaveLength(1);
  });

  test('is told and closed at logout, and the old cookie opens nothing', async () => {
    const { people, host } = await withAnn();
    const copy = people.ann.on(host);
    const { socket, events } = await listen(people.ann);

    await people.ann.post('/api/logout');
    await expect.poll(() => socket.connected, PATIENT).toBe(false);
    expect(events.map(({ name }) => name)).toEqual(['session.ended']);
    expect((await copy.get('/api/users/me')).status).toBe(401);
  });
});
