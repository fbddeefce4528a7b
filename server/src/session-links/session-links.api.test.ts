import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { account, auditOf, sessionOf } from '../../test/accounts';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { DEMO_PASSWORD } from '../demo/accounts';
import { db, query } from '../platform/database/database';
import { sessions } from '../sessions/tables';

useSite();

const flags = { is_wall_enabled: true, is_buddy_feature_displayed: true };
let program: Program;
let master: Client;

beforeAll(async () => {
  program = await createProgram({
    flags,
    users: [
      { name: 'ann', quizzes: 1, logs: 1 },
      { name: 'bob' },
      { name: 'cora', role: 'Coordinator' },
    ],
  });
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
});

/** Opens a one-use link as the shell does. */
async function follow(link: string, client = new Client(new URL(link).hostname)) {
  const token = new URL(link).hash.slice(1);
  return { client, answer: await client.post('/api/session_links/redeem', { token }) };
}

async function impersonate({ id }: Client, by = master) {
  return (await follow((await by.post(`/api/users/${id}/impersonate`)).data.url)).client;
}

describe('session links', () => {
  test('carry a coordinator to the dashboard and back, once each', async () => {
    const { cora } = program.people;
    const { url } = (await cora.post('/api/session_links', { path: '/coordinator' })).data;
    expect((await follow(url, new Client(program.host))).answer.status).toBe(422);
    const tries = await Promise.all([follow(url), follow(url)]);
    expect(tries.map(({ answer }) => answer.status).sort()).toEqual([200, 422]);
    const { client, answer } = tries.find((each) => each.answer.status === 200);
    expect(answer.data.path).toBe('/coordinator');
    expect(await sessionOf(client)).toMatchObject({ host: 'dashboard', user: { id: cora.id } });

    const cookies = { ...cora.cookies };
    const back = await follow((await client.post('/api/session_links', {})).data.url, cora);
    expect(back.answer.status).toBe(200);
    expect(cora.cookies).toEqual(cookies);
  });

  test('give a session that ends when the first one does, whatever the clocks say', async () => {
    const past = await createProgram({
      starts_on: '2020-01-06',
      now: '2020-01-08T17:00:00Z',
      users: [{ name: 'hopper', role: 'Coordinator' }],
    });
    const { hopper } = past.people;
    const theirs = eq(sessions.user_id, hopper.id);
    await db()
      .update(sessions)
      .set({ expires_at: new Date('2020-01-08T18:00:00Z') })
      .where(theirs);
    const { client } = await follow((await hopper.post('/api/session_links', {})).data.url);
    const back = await follow((await client.post('/api/session_links', {})).data.url);
    expect((await sessionOf(back.client)).user.id).toBe(hopper.id);
    await past.setClock('2020-01-08T18:10:00Z');
    expect((await sessionOf(back.client)).user).toBeNull();
  });

  test('stay on the site, expire, and end with the session that asked', async () => {
    for (const path of ['//example.com', '/\\example.com', 'https://example.com', '/\t/x']) {
      expect((await master.post('/api/session_links', { path })).status).toBe(422);
    }
    const cora = await new Client(program.host).signIn('cora@example.com');
    const { url } = (await cora.post('/api/session_links', {})).data;
    await cora.post('/api/logout');
    expect((await follow(url)).answer.status).toBe(422);

    const other = await createProgram();
    const late = await master.post('/api/session_links', { promotion_id: other.promotion.id });
    await query(`update session_links set expires_at = expires_at - interval '2 minutes'`);
    expect((await follow(late.data.url)).answer.status).toBe(422);
  });
});

describe('impersonation', () => {
  test('shows nothing private, changes no credentials, and is audited', async () => {
    const { ann, bob } = program.people;
    const day = program.promotion.starts_on;
    await ann.put(`/api/entries/${day}`, { notes: 'A secret' });
    const { last_login_at } = (await master.get(account(ann.id))).data;
    const guest = await impersonate(ann);
    const { events } = await listen(guest);
    const message = { content: 'A secret' };
    const { data: talk } = await bob.post('/api/conversations', { members: [ann.id], message });

    const session = await sessionOf(guest);
    expect(session).toMatchObject({
      user: { id: ann.id },
      tags: expect.arrayContaining(['Impersonated']),
    });
    expect(session.counters).not.toHaveProperty('messages');
    expect(session.counters.notifications).toBe((await sessionOf(ann)).counters.notifications - 1);
    expect(JSON.stringify((await guest.get('/api/notifications')).data)).not.toMatch('Bob');
    const own = `/api/users/${ann.id}`;
    const [entry] = (await guest.get(`${own}/entries/week/1`)).data;
    expect(entry).toMatchObject({ notes: '', entry_activities: [{ feels_value: null }] });

    const log = `/api/entries/${day}/activities/${entry.entry_activities[0].activity_id}`;
    const current_password = DEMO_PASSWORD;
    const refused = await Promise.all([
      ...['conversations', 'what_helps', 'survey_results', 'data'].map((part) =>
        guest.get(`${own}/${part}`),
      ),
      guest.get(`/api/conversations/${talk.id}/messages`),
      guest.put(`/api/entries/${day}`, { notes: '' }),
      guest.put(log, { feels_value: -1 }),
      guest.put(own, { password: 'Another-one-2', current_password }),
      guest.put(own, { email: 'mine@example.com', current_password }),
      guest.post(`${own}/erase`, { current_password }),
      guest.post('/api/survey/responses', {}),
      guest.post('/api/evaluations', {}),
    ]);
    expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));

    expect((await guest.put(log, {})).data).toMatchObject({ notes: '' });
    await vi.waitFor(() => expect(events.map(({ name }) => name)).toEqual(['entry.changed']));
    expect((await ann.get(`${own}/entries/week/1`)).data[0]).toMatchObject({
      notes: 'A secret',
      entry_activities: [{ feels_value: 1 }],
    });
    await guest.delete('/api/impersonation');
    expect((await sessionOf(guest)).user).toBeNull();
    expect((await master.get(account(ann.id))).data.last_login_at).toBe(last_login_at);
    const asAnn = { actor: { id: master.id }, acting_as: { name: 'Ann Tester' } };
    expect(await auditOf(master, `user_id=${ann.id}&page_size=3`)).toMatchObject([
      { ...asAnn, action: 'Stop impersonating' },
      { ...asAnn, call: `PUT ${log}` },
      { action: 'Impersonate a participant', about_user: { id: ann.id } },
    ]);
  });

  test("leads to no other host, and ends with the Master's session", async () => {
    const second = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
    const guest = await impersonate(program.people.cora, second);
    expect((await guest.post('/api/session_links', {})).status).toBe(403);
    const { socket } = await listen(guest);
    await second.post('/api/logout');
    expect((await sessionOf(guest)).user).toBeNull();
    await vi.waitFor(() => expect(socket.connected).toBe(false));
  });
});
