import { FRIEND_LIMITS, FRIEND_STATUS } from '@brushwork/contracts/friends';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Client } from '../../test/client';
import { mailTo, tokensMailedTo } from '../../test/mail';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { deedDone } from '../users/deeds';
import { updateUser } from '../users/update';
import { friendIdsOf } from './friends';
import { peopleFound } from './search';

useSite();

async function trio() {
  const program = await createProgram({
    users: [{ name: 'ann' }, { name: 'bob' }, { name: 'cy' }],
  });
  return { ...program, ...program.people };
}

const ask = (from, to, message?) => from.post('/api/friendships', { friendee_id: to.id, message });
const list = async (client, status) => (await client.get(`/api/friendships?status=${status}`)).data;
const search = (client, text, more = '') =>
  client.get(`/api/users/search?query=${encodeURIComponent(text)}${more}`);
const notices = async (client) =>
  (await client.get('/api/notifications')).data.filter(({ type }) => type === 'friend');

describe('a request', () => {
  test('is told and mailed once, as text, and accepting it makes friends of both', async () => {
    const { ann, bob } = await trio();
    const deeds = [];
    onTestFinished(
      deedDone.listener(({ member, kind }) => deeds.push([member.user.id, kind])).attach(),
    );
    const { id } = (await ask(ann, bob, '<b>Hello</b>')).data;
    expect((await ask(ann, bob)).data.id).toBe(id);
    await ann.put(`/api/friendships/${id}`, { status: 'P' });

    const mail = await mailTo(bob, 'bob@example.com');
    expect(mail).toHaveLength(1);
    expect(mail[0].html).toContain('&#60;b&#62;Hello');
    expect(await notices(bob)).toHaveLength(1);
    expect((await ann.put(`/api/friendships/${id}`, { status: 'A' })).status).toBe(403);

    await bob.put(`/api/friendships/${id}`, { status: 'A' });
    await bob.put(`/api/friendships/${id}`, { status: 'A' });
    expect([await friendIdsOf(ann.id), await friendIdsOf(bob.id)]).toEqual([[bob.id], [ann.id]]);
    expect(deeds).toEqual([
      [ann.id, 'buddies_added'],
      [bob.id, 'buddies_added'],
    ]);
    expect(await notices(ann)).toMatchObject([{ title: 'Request accepted' }]);
    expect((await ann.get('/api/session')).data.tags).toContain('HasFriends');

    await bob.delete(`/api/friendships/${id}`);
    expect(await list(ann, 'A')).toEqual([]);
    expect((await ann.get('/api/session')).data.tags).not.toContain('HasFriends');
  });

  test('that is declined looks unchanged to its sender', async () => {
    const { ann, bob } = await trio();
    const { data: request } = await ask(ann, bob);
    await bob.put(`/api/friendships/${request.id}`, { status: 'D' });

    expect(await list(bob, 'received_requests')).toEqual([]);
    expect(await list(ann, 'sent_requests')).toEqual([request]);
    expect((await ann.get(`/api/friendship_status/${bob.id}`)).data).toEqual([request]);
    expect(await notices(ann)).toEqual([]);
    expect((await search(bob, 'ann')).data[0].friend_status).toBe(FRIEND_STATUS.available);
  });

  test('and one that crosses it make a single friendship', async () => {
    const { ann, bob } = await trio();
    const answers = await Promise.all([ask(ann, bob), ask(bob, ann), ask(ann, bob), ask(bob, ann)]);
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201, 201]);
    expect(await list(ann, 'A')).toHaveLength(1);
    expect(await list(ann, 'sent_requests')).toEqual([]);
  });

  test('cannot go to yourself or to another promotion', async () => {
    const [{ ann }, { bob }] = [await trio(), await trio()];
    expect((await ask(ann, ann)).status).toBe(422);
    expect((await ask(ann, bob)).status).toBe(422);
  });
});

test('search matches names or a whole address, and gives no address away', async () => {
  const { ann, bob, cy } = await trio();
  await updateUser(bob.id, { first_name: 'Zoë', last_name: 'O’Neil' });
  const idsFor = async (text) => (await search(ann, text)).data.map(({ id }) => id);

  expect(await idsFor("o'neil ZOE")).toEqual([bob.id]);
  expect(await idsFor(' BOB@Example.com')).toEqual([bob.id]);
  for (const text of ['bob', 'bob@example', '%', '_']) expect(await idsFor(text)).toEqual([]);
  expect(JSON.stringify((await search(ann, '')).data)).not.toContain('@');

  const mayInvite = async (text) => (await search(ann, text)).body.meta.allowDirectEmailInvite;
  expect(await mayInvite('new@example.com')).toBe(true);
  for (const text of ['ann@example.com', 'bob@example.com', 'new@'])
    expect(await mayInvite(text)).toBe(false);

  onTestFinished(peopleFound.listener(({ ruleOut }) => ruleOut(cy.id, 'Taken')).attach());
  expect((await search(ann, 'cy', '&for=team')).data).toMatchObject([{ unavailable: 'Taken' }]);
});

describe('an invitation', () => {
  const email = 'ada@work.example';

  test('becomes a request when its address is verified', async () => {
    const { ann, host } = await trio();
    await ann.post('/api/emails/invite', { email: 'Ada@Work.example', message: 'Join us' });
    expect(await list(ann, 'sent_requests')).toMatchObject([{ friend_email: email }]);
    expect(await mailTo(ann, email)).toHaveLength(1);

    const ada = new Client(host);
    const profile = { first_name: 'Ada', last_name: 'Byron' };
    await ada.post('/api/register', {
      email,
      profile,
      password: 'Paint-by-9',
      accepts_terms: true,
    });
    expect(await list(ada, 'received_requests')).toEqual([]);

    const [token] = await tokensMailedTo(ada, email, 'token');
    await ada.post('/api/users/verify_email', { token });
    expect(await list(ada, 'received_requests')).toMatchObject([{ message: 'Join us' }]);
    expect(await list(ann, 'sent_requests')).toMatchObject([{ friend_email: null }]);
  });

  test('is refused past the daily limit', async () => {
    const { ann } = await trio();
    for (let count = 0; count < FRIEND_LIMITS.invitationsPerDay; count++) {
      await ann.post('/api/emails/invite', { email: count + email });
    }
    expect((await ann.post('/api/emails/invite', { email })).status).toBe(429);
    expect(await list(ann, 'sent_requests')).toHaveLength(FRIEND_LIMITS.invitationsPerDay);
  });
});

test('a block ends a friendship and stops requests both ways, until its maker lifts it', async () => {
  const { ann, bob } = await trio();
  await ask(ann, bob);
  await ask(bob, ann);
  await ann.post('/api/blocks', { user_id: bob.id });
  await bob.delete(`/api/blocks/${ann.id}`);

  expect(await friendIdsOf(bob.id)).toEqual([]);
  expect([(await ask(ann, bob)).status, (await ask(bob, ann)).status]).toEqual([403, 403]);
  expect((await search(bob, 'ann')).data).toEqual([]);
  expect((await ann.get('/api/blocks')).data).toMatchObject([{ id: bob.id }]);
  expect((await bob.get('/api/blocks')).data).toEqual([]);

  await ann.delete(`/api/blocks/${bob.id}`);
  expect((await ask(bob, ann)).status).toBe(201);
});
