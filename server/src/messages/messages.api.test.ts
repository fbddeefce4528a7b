import { setImmediate } from 'node:timers/promises';
import { MESSAGE_ERRORS, MESSAGE_LIMITS } from '@brushwork/contracts/messages';
import { describe, expect, test } from 'vitest';
import { Client } from '../../test/client';
import { picture } from '../../test/pictures';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { updateUser } from '../users/update';
import { syncTeamConversation, teamConversationId } from './team-conversation';

useSite();

async function office() {
  const program = await createProgram({
    users: ['ann', 'bob', 'cy', 'di'].map((name) => ({ name })),
  });
  return { program, ...program.people };
}

const write = (from, to, message = { content: 'Hello' }) =>
  from.post('/api/conversations', { members: to.map(({ id }) => id), message });
const start = async (from, to) => `/api/conversations/${(await write(from, to)).data.id}`;
const say = (client, path, content, more = {}) =>
  client.post(`${path}/messages`, { content, ...more });
const change = (client, path, operation, person) =>
  client.post(`${path}/users`, { operation, members: [person.id] });
const unread = async (client) => (await client.get('/api/session')).data.counters.messages;
const listed = async (client) => (await client.get(`/api/users/${client.id}/conversations`)).data;
const texts = async (client, path, query = '') =>
  (await client.get(`${path}/messages?${query}`)).data
    .filter(({ action }) => action === 'message')
    .map(({ content }) => content);

describe('sending', () => {
  test('counts as unread until seen, unless muted, and notifies without the words', async () => {
    const { ann, bob } = await office();
    const path = await start(ann, [bob]);
    expect([await unread(ann), await unread(bob)]).toEqual([0, 1]);
    const { data: notices } = await bob.get('/api/notifications');
    expect(notices).toMatchObject([{ type: 'message' }]);
    expect(JSON.stringify(notices)).not.toContain('Hello');

    await bob.post(`${path}/seen`);
    await say(bob, path, 'Hi');
    expect([await unread(ann), await unread(bob)]).toEqual([1, 0]);
    expect((await bob.get('/api/notifications')).data).toEqual([]);

    const [{ id }] = await listed(ann);
    await ann.put(`/api/users/${ann.id}/conversation_volume`, {
      mute: true,
      conversation_ids: [id],
    });
    expect(await unread(ann)).toBe(0);
    expect(await listed(ann)).toMatchObject([
      { muted: true, unseen: 1, current_messages: [{ content: 'Hi' }] },
    ]);
  });

  test('finds a conversation by ids, so parallel starts share one and namesakes do not', async () => {
    const { ann, bob, cy } = await office();
    for (const { id } of [bob, cy]) await updateUser(id, { first_name: 'Sam', last_name: 'Lee' });
    const paths = await Promise.all([
      start(ann, [bob]),
      start(bob, [ann]),
      start(ann, [cy]),
      start(ann, [bob, cy]),
      start(cy, [bob, ann]),
    ]);
    expect(paths[0]).toBe(paths[1]);
    expect(paths[3]).toBe(paths[4]);
    expect(await listed(ann)).toHaveLength(3);
  });

  test('the same key in parallel makes one message', async () => {
    const { ann, bob } = await office();
    const message = { content: 'Once', client_key: 'k1' };
    const [first] = await Promise.all([1, 2, 3].map(() => write(ann, [bob], message)));
    const path = `/api/conversations/${first.data.id}`;
    expect((await say(ann, path, 'Once', message)).status).toBe(201);
    expect(await texts(bob, path)).toEqual(['Once']);
  });

  test('a reader who follows the cursor during parallel sends misses nothing', async () => {
    const { ann, bob, cy, di } = await office();
    const path = await start(ann, [bob, cy, di]);
    let isSending = true;
    const sends = Promise.all(
      Array.from({ length: 30 }, (_, n) => say([ann, bob, cy][n % 3], path, `m${n}`)),
    ).finally(() => {
      isSending = false;
    });
    const held = [];
    const catchUp = async () =>
      held.push(
        ...(await di.get(`${path}/messages?page_size=0&after=${held.at(-1)?.sequence ?? 0}`)).data,
      );
    // The embedded database never yields by itself, and the sends need their turn.
    while (isSending) await setImmediate().then(catchUp);
    await sends;
    await catchUp();
    expect(held.map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: 32 }, (_, n) => n + 1),
    );

    const latest = await di.get(`${path}/messages`);
    const older = await di.get(`${path}/messages?before=${latest.data[0].sequence}`);
    expect([...older.data, ...latest.data]).toEqual(held);
    expect([latest, older].map(({ body }) => body.meta.has_more_messages)).toEqual([true, false]);
  });

  test('refuses blank and long text, strangers and a flood, and saves nothing of them', async () => {
    const { ann, bob } = await office();
    const stranger = (await office()).ann;
    expect((await write(ann, [bob], { content: ' \n' })).error).toBe(MESSAGE_ERRORS.blank);
    expect((await write(ann, [bob], { content: 'x'.repeat(4001) })).error).toBe(
      MESSAGE_ERRORS.tooLong,
    );
    expect((await write(ann, [bob, stranger])).status).toBe(422);
    expect((await write(ann, [ann])).status).toBe(422);
    expect(await listed(ann)).toEqual([]);

    const path = await start(ann, [bob]);
    for (let count = 1; count < MESSAGE_LIMITS.perMinute; count++) await say(ann, path, 'More');
    expect((await say(ann, path, 'Too many')).status).toBe(429);
    expect(await unread(bob)).toBe(MESSAGE_LIMITS.perMinute);
  });

  test("a photo is for its conversation's members only", async () => {
    const { program, ann, bob, cy } = await office();
    const [file] = (await ann.upload(await picture().png().toBuffer())).data.files;
    const path = await start(ann, [bob]);
    const { image } = (await say(ann, path, '', { image_file_id: file.id })).data;
    const master = await new Client(program.host).signIn(await createStaff('Master', program));

    const statuses = await Promise.all(
      [bob, cy, master].map(async (each) => (await each.get(image.url)).status),
    );
    expect(statuses).toEqual([200, 404, 403]);
    expect((await say(bob, path, '', { image_file_id: file.id })).status).toBe(422);
  });
});

describe('members', () => {
  test('adding to a direct conversation starts a group and leaves it as it was', async () => {
    const { ann, bob, cy } = await office();
    const path = await start(ann, [bob]);
    const { data: group } = await change(ann, path, 'add', cy);
    expect(group).toMatchObject({ conversation_type: 'g', members: { length: 3 } });
    expect((await ann.get(path)).data.members).toHaveLength(2);
    expect((await cy.get(`${path}/messages`)).status).toBe(404);
    expect(await unread(cy)).toBe(0);
  });

  test('only the creator removes, it ends hints to open sockets, and the last removal closes', async () => {
    const { ann, bob, cy } = await office();
    const path = await start(ann, [bob, cy]);
    const { events } = await listen(cy);
    expect((await change(bob, path, 'remove', cy)).status).toBe(403);
    const { id } = (await change(ann, path, 'remove', cy)).data;
    await say(ann, path, 'After');
    const later = (await write(ann, [cy])).data.id;

    const hints = () =>
      events.flatMap(({ name, payload }) =>
        name === 'conversation.changed' ? payload.conversation_id : [],
      );
    await expect.poll(hints).toEqual([id, later]);
    expect((await cy.get(`${path}/messages`)).status).toBe(404);

    expect((await change(ann, path, 'remove', bob)).data).toBeNull();
    expect((await ann.get(path)).status).toBe(404);
  });

  test('leaving removes only you, and a direct conversation returns with its next message', async () => {
    const { ann, bob, cy } = await office();
    const group = await start(bob, [ann, cy]);
    await bob.put(group, { name: 'Walkers' });
    await bob.delete(group);
    expect(await listed(ann)).toMatchObject([{ name: 'Walkers', members: { length: 2 } }]);
    await cy.delete(group);
    expect(await unread(ann)).toBe(0);
    expect((await say(ann, group, 'Anyone?')).status).toBe(409);

    const direct = await start(ann, [bob]);
    await bob.delete(direct);
    expect(await listed(bob)).toEqual([]);
    await say(ann, direct, 'Again');
    expect(await listed(bob)).toMatchObject([{ unseen: 1 }]);
  });

  test('a block stops direct messages, and hides the two from each other in a group', async () => {
    const { ann, bob, cy, di } = await office();
    const direct = await start(ann, [bob]);
    const group = await start(cy, [ann, bob]);
    await ann.post('/api/blocks', { user_id: bob.id });

    expect((await say(bob, direct, 'Hi')).status).toBe(403);
    expect((await bob.put(direct, { name: 'Hi' })).status).toBe(403);
    expect((await write(bob, [ann, di])).status).toBe(403);
    await say(bob, group, 'Hidden');
    expect(await texts(ann, group)).toEqual(['Hello']);
    expect(await texts(cy, group)).toEqual(['Hello', 'Hidden']);
    expect(await unread(ann)).toBe(1);
  });

  test("a team's conversation follows its roster, and cannot be left", async () => {
    const { program, ann, bob, cy } = await office();
    const team = { promotionId: program.promotion.id, teamId: 900_001, name: 'Herons' };
    await syncTeamConversation({ ...team, memberIds: [ann.id, bob.id] });
    const path = `/api/conversations/${await teamConversationId(team.teamId)}`;
    await say(ann, path, 'Go');
    expect((await bob.delete(path)).status).toBe(409);

    await syncTeamConversation({ ...team, name: 'Egrets', memberIds: [ann.id, cy.id] });
    expect(await listed(bob)).toEqual([]);
    expect(await listed(cy)).toMatchObject([{ name: 'Egrets', conversation_type: 't', unseen: 0 }]);
    await syncTeamConversation({ ...team, memberIds: [] });
    expect(await listed(ann)).toEqual([]);
  });
});
