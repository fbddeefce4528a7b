import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { mailTo } from '../../test/mail';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { addDays } from '../calendar/days';
import { removeStanding } from '../leaderboards/standings';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

useSite();

const BONUS = '/api/works/bonus_points';
const TEAM = { teams: [{ name: 'Ochre', members: ['zelda', 'cy'] }] };

/** Zelda and Bob are friends, and each has 20 points and one finished work. */
async function setUp(fixture = {}) {
  const painter = (name) => ({ name, picture: true, quizzes: 4 });
  const program = await createProgram({
    works_point_value: 20,
    users: [painter('zelda'), painter('bob'), painter('cy')],
    ...fixture,
  });
  const { zelda, bob } = program.people;
  await befriend(zelda, bob);
  return { ...program, ...program.people };
}

async function befriend(one, other) {
  const request = await one.post('/api/friendships', { friendee_id: other.id });
  await other.put(`/api/friendships/${request.data.id}`, { status: 'A' });
}

const finished = async (client) => (await client.get('/api/studio')).data.works.at(-1);
const total = async (client) => (await client.get('/api/users/me')).data.total_points;
const giftsOf = async (client) => (await client.get('/api/gifts')).data;
const waiting = async (client) => (await client.get('/api/session')).data.counters.waiting_gifts;
const idsAt = async (client, url) => (await client.get(url)).data.map(({ id }) => id);
const accept = (client, id) => client.put(`${BONUS}/accept`, { target_work_bonus_id: id });
const decline = (client, id) => client.put(`${BONUS}/decline`, { target_work_bonus_id: id });
const offer = (giver, recipient, parent_work_bonus, anonymous = false) =>
  giver.put(`${BONUS}/offer/${recipient.id}`, { parent_work_bonus, anonymous });

/** Makes the gallery choice, and returns the bonus's id. */
async function post(client): Promise<number> {
  const { id } = await finished(client);
  return (await client.put(`/api/works/${id}`, { public_gallery: true })).data.target_work_bonus.id;
}

describe('a bonus', () => {
  test('waits for a choice only if there is somebody to give it to', async () => {
    const { zelda, cy } = await setUp();
    const bonus = await post(zelda);
    await post(cy);
    expect([await total(zelda), await total(cy)]).toEqual([20, 30]);
    expect((await finished(zelda)).flags.made_final_bonus_choice).toBe(false);

    await Promise.all([accept(zelda, bonus), accept(zelda, bonus)]);
    expect(await total(zelda)).toBe(30);
  });

  test('is offered once, after the gallery choice, and pays only its recipient', async () => {
    const { zelda, bob, cy } = await setUp();
    const bonus = (await finished(zelda)).target_work_bonus.id;
    expect((await offer(zelda, bob, bonus)).status).toBe(409);
    await post(zelda);
    expect((await offer(zelda, cy, bonus)).status).toBe(422);
    expect((await offer(zelda, zelda, bonus)).status).toBe(422);
    expect((await offer(bob, zelda, bonus)).status).toBe(404);

    const answers = await Promise.all([1, 2, 3].map(() => offer(zelda, bob, bonus)));
    const [gift, ...others] = await giftsOf(bob);
    expect(others).toEqual([]);
    expect(answers.map(({ data }) => data)).toEqual([gift, gift, gift]);
    expect(gift).toMatchObject({ earned_by_name: 'Zelda Tester', applied: null, points: 10 });
    expect((await finished(zelda)).flags.made_final_bonus_choice).toBe(true);
    expect(await mailTo(bob, 'bob@example.com')).toContainEqual(
      expect.objectContaining({ subject: 'Zelda Tester has offered you 10 bonus points' }),
    );
    expect([await waiting(zelda), await waiting(bob)]).toEqual([0, 1]);

    expect((await accept(zelda, bonus)).status).toBe(409);
    expect((await decline(zelda, bonus)).status).toBe(409);
    expect((await accept(zelda, gift.id)).status).toBe(404);
    expect((await offer(bob, zelda, gift.id)).error).toBe("A gift can't be passed on.");

    await Promise.all([accept(bob, gift.id), accept(bob, gift.id)]);
    expect([await total(zelda), await total(bob), await waiting(bob)]).toEqual([20, 30, 0]);
    const { weeks } = (await bob.get('/api/all_activity')).data;
    expect(weeks.at(-1).sources).toContainEqual({
      source: 'gift',
      count: 1,
      points: 10,
      points_each: 10,
    });
    const told = (await zelda.get('/api/notifications')).data;
    expect(told.filter(({ type }) => type === 'gift')).toMatchObject([{ title: 'Gift accepted' }]);
  });

  test("is announced in the promotion's own word, capitals and all", async () => {
    const { zelda, bob, promotion } = await setUp();
    await db()
      .update(promotions)
      .set({ point_label_plural: 'XP' })
      .where(eq(promotions.id, promotion.id));
    clearCaches();
    await offer(zelda, bob, await post(zelda));
    const [mail] = await mailTo(bob, 'bob@example.com');
    expect(mail.subject).toBe('Zelda Tester has offered you 10 bonus XP');
  });

  test('declined as a gift pays nobody, and mail follows the preference', async () => {
    const { zelda, bob } = await setUp();
    await bob.put(`/api/users/${bob.id}/subscription`, { email_gallery: false });
    const before = await mailTo(bob, 'bob@example.com');
    const gift = (await offer(zelda, bob, await post(zelda))).data;
    await decline(bob, gift.id);
    expect((await accept(bob, gift.id)).status).toBe(409);
    expect([await total(zelda), await total(bob)]).toEqual([20, 20]);
    expect(await mailTo(bob, 'bob@example.com')).toHaveLength(before.length);
  });

  test('is settled once when choices race, and two people can give to each other', async () => {
    const { zelda, bob, cy } = await setUp();
    await befriend(cy, bob);
    const [hers, his, cys] = [await post(zelda), await post(bob), await post(cy)];
    const swapped = await Promise.all([offer(zelda, bob, hers), offer(bob, zelda, his)]);
    const taken = await Promise.all([
      accept(bob, swapped[0].data.id),
      accept(zelda, swapped[1].data.id),
    ]);
    expect(taken.map(({ status }) => status)).toEqual([200, 200]);
    expect([await total(zelda), await total(bob)]).toEqual([30, 30]);

    const raced = await Promise.all([offer(cy, bob, cys), accept(cy, cys), decline(cy, cys)]);
    expect(raced.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  });

  test('goes to a teammate, unless either has blocked the other', async () => {
    const { zelda, bob, cy } = await setUp({
      competition: TEAM,
    });
    const bonus = await post(zelda);
    expect(await idsAt(zelda, '/api/gifts/recipients')).toEqual([bob.id, cy.id]);
    await cy.post('/api/blocks', { user_id: zelda.id });
    expect(await idsAt(zelda, '/api/gifts/recipients')).toEqual([bob.id]);
    expect((await offer(zelda, cy, bonus)).status).toBe(422);
    await cy.delete(`/api/blocks/${zelda.id}`);
    expect((await offer(zelda, cy, bonus)).status).toBe(200);
  });

  test('can be neither given nor accepted after logging ends, but can still be kept', async () => {
    const program = await setUp();
    const { zelda, bob, promotion } = program;
    const gift = (await offer(zelda, bob, await post(zelda))).data;
    const his = await post(bob);
    await program.setClock(`${addDays(promotion.logging_ends_on, 1)}T17:00:00Z`);
    await bob.signIn('bob@example.com');

    expect(await waiting(bob)).toBe(0);
    expect(await giftsOf(bob)).toMatchObject([{ has_lapsed: true }]);
    expect((await accept(bob, gift.id)).status).toBe(409);
    expect((await offer(bob, zelda, his)).status).toBe(409);
    await accept(bob, his);
    expect(await total(bob)).toBe(30);
  });

  test("can be accepted after its giver's account has gone", async () => {
    const { zelda, bob } = await setUp();
    const gift = (await offer(zelda, bob, await post(zelda))).data;
    await removeStanding(zelda.id);
    await db().delete(users).where(eq(users.id, zelda.id));
    await accept(bob, gift.id);
    expect(await giftsOf(bob)).toMatchObject([{ applied: true, earned_by_name: null }]);
  });
});

describe('an anonymous gift', () => {
  test('tells its recipient nothing of the giver, their work or their bonus', async () => {
    const { zelda, bob, today } = await setUp();
    const bonus = await post(zelda);
    const work = await finished(zelda);
    const { events } = await listen(bob);
    await offer(zelda, bob, bonus, true);
    // If a block withdrew the gift, blocking each friend in turn would find the giver.
    await bob.post('/api/blocks', { user_id: zelda.id });

    const [gift] = await giftsOf(bob);
    expect(gift).toEqual({
      id: expect.toSatisfy((id) => id !== bonus),
      owned_by_id: bob.id,
      owned_by_name: 'Bob Tester',
      earned_by_name: null,
      earned_by_first_name: null,
      flags: { anonymous: true },
      points: 10,
      applied: null,
      offered_on: today,
      has_lapsed: false,
    });
    const notices = (await bob.get('/api/notifications')).data.filter((n) => n.type === 'gift');
    expect(notices).toMatchObject([{ key: `gift:${gift.id}`, link: '/home' }]);
    const [mail] = await mailTo(bob, 'bob@example.com');
    expect(mail.subject).toBe('An anonymous participant has offered you 10 bonus points');

    const accepted = (await accept(bob, gift.id)).data;
    expect(accepted).toEqual({
      id: gift.id,
      owned_by_id: bob.id,
      points: 10,
      applied: true,
      is_given: false,
    });
    await vi.waitFor(() => expect(events.map(({ name }) => name)).toContain('points.changed'));
    expect(events).not.toContainEqual({ name: 'work.changed', payload: { work_id: work.id } });

    const paths = ['session', 'studio', 'gifts', 'all_activity', `users/${bob.id}/entries`];
    const pages = await Promise.all(
      paths.map(async (path) => (await bob.get(`/api/${path}`)).data),
    );
    expect(JSON.stringify([notices, mail, events, pages])).not.toMatch(/zelda/i);
    expect((await finished(bob)).target_work_bonus.applied).toBeNull();
  });

  test('is refused where they are off, and is not sent under a name', async () => {
    const { zelda, bob } = await setUp({ flags: { anonymous_gift_enabled: false } });
    expect((await offer(zelda, bob, await post(zelda), true)).status).toBe(422);
    expect(await giftsOf(bob)).toEqual([]);
  });
});

describe('friends and teams', () => {
  test('the friends board ranks you and the friends who opted in', async () => {
    const { zelda, bob, promotion } = await setUp({
      flags: { is_show_individual_leaderboard: false },
    });
    const board = `/api/promotions/${promotion.id}/leaderboard`;
    const boardOf = (client) => `${board}?friends_of=${client.id}`;
    expect((await zelda.get(boardOf(zelda))).data).toMatchObject([
      { id: bob.id, rank: 1, score: 20 },
      { id: zelda.id, rank: 1, score: 20 },
    ]);
    await bob.put(`/api/users/${bob.id}`, { opted_in_friends_leaderboard: false });
    expect(await idsAt(zelda, boardOf(zelda))).toEqual([zelda.id]);
    expect(await idsAt(bob, boardOf(bob))).toEqual([bob.id, zelda.id]);
    expect((await zelda.get(boardOf(bob))).status).toBe(403);
    expect((await zelda.get(board)).status).toBe(403);
  });

  test("the gallery narrows to your friends' works, or your team's", async () => {
    const { zelda, bob, cy } = await setUp({
      competition: TEAM,
    });
    for (const client of [zelda, bob, cy]) await post(client);
    const artists = async (client, filter) =>
      (await client.get(`/api/works?get_promotion_gallery=true&${filter}=true`)).data.map(
        ({ user_id }) => user_id,
      );
    expect(await artists(zelda, 'friends')).toEqual([bob.id]);
    expect(await artists(zelda, 'team')).toEqual([cy.id, zelda.id]);
    expect(await artists(bob, 'team')).toEqual([]);
  });

  test('each needs its feature', async () => {
    const { people, promotion } = await createProgram({
      flags: { is_buddy_feature_displayed: false },
      users: [{ name: 'ann' }],
    });
    const board = `promotions/${promotion.id}/leaderboard?friends_of=${people.ann.id}`;
    for (const path of [board, 'works?friends=true', 'works?team=true']) {
      expect((await people.ann.get(`/api/${path}`)).status).toBe(403);
    }
  });
});
