import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Client } from '../../test/client';
import { mailTo } from '../../test/mail';
import { picture } from '../../test/pictures';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { studioOf } from '../../test/studio';
import { addDays, daysBetween } from '../calendar/days';
import { changeCompetition, createCompetition } from '../competitions/manage';
import { createDemoAccount } from '../demo/accounts';
import { db, query, transaction } from '../platform/database/database';
import { drainJobs } from '../platform/jobs';
import { onPromotionClock } from '../promotions/clock';
import { promotionById } from '../promotions/queries';
import { emailVerified } from '../registration/events';
import { users } from '../users/tables';
import { isTeammateOf } from './membership';
import { removeFromTeams } from './roster';

useSite();

const START = '2027-01-04';
const THURSDAY = '2027-01-07';

/** Friday of week 1, in a competition of one week for teams of two or three. */
async function arena(names, competition = {}, user = {}) {
  const program = await createProgram({
    starts_on: START,
    now: '2027-01-08T17:00:00Z',
    works_point_value: 10_000,
    users: names.map((name) => ({ name, ...user })),
    competition: { comp_length: 7, team_size_min: 2, team_size_max: 3, ...competition },
  });
  const onClock = async (work) => {
    const promotion = await promotionById(program.promotion.id);
    return onPromotionClock(promotion, () => work(promotion));
  };
  const competitionId = program.promotion.current_competition.id;
  return {
    ...program,
    ...program.people,
    onClock,
    board: `/api/competitions/${competitionId}/leaderboard`,
    redate: (changes) =>
      onClock((promotion) => changeCompetition(promotion, competitionId, changes)),
    async moveTo(day, name) {
      await program.setClock(`${day}T17:00:00Z`);
      return new Client(program.host).signIn(`${name}@example.com`);
    },
  };
}

const PLAYER = { picture: true, quizzes: 2 };
const team = (name, members, more = {}) => ({ name, members, ...more });
const session = async (who) => (await who.get('/api/session')).data;
const teamId = async (who) => (await who.get('/api/users/me')).data.team_id;
const teamOf = async (who) => (await who.get(`/api/teams/${await teamId(who)}`)).data;
const weekOf = async (who) => (await who.get(`/api/teams/${await teamId(who)}/all_activity`)).data;
const inbox = (who) => `/api/users/${who.id}/team_invites`;
const ask = (who, team_id, message?) => who.post(inbox(who), { team_id, message });
const invite = async (leader, body) =>
  leader.post(`/api/teams/${await teamId(leader)}/invites`, body);
const answer = (who, { id }, status) => who.put(`${inbox(who)}/${id}`, { status });
const seat = (id, who) => `/api/teams/${id}/members/${who.id}`;
const banners = async (who) => (await session(who)).banners.map(({ text }) => text);
const statuses = (answers) => answers.map(({ status }) => status).sort();

async function activityIds(program, name) {
  return (await studioOf(program, name).activities()).slice(0, 2).map(({ id }) => id);
}

describe('forming a team', () => {
  test('it starts pending, turns official, fills, and reverts during enrolment', async () => {
    const { ann, bob, cy, di, onClock } = await arena(['ann', 'bob', 'cy', 'di']);
    expect(await banners(ann)).toEqual(['Visit Team 400 to start or join a team.']);
    const [photo] = (await ann.upload(await picture().png().toBuffer())).data.files;
    const details = { name: ' Red  Ochre ', motto: 'Onward', file_id: photo.id };
    const { data: made } = await ann.post('/api/teams', details);
    expect(made).toMatchObject({ name: 'Red Ochre', status: 0, leader: { id: ann.id } });
    expect((await ann.post('/api/teams', details)).data.id).toBe(made.id);
    expect((await bob.get(made.image.url)).status).toBe(200);
    expect(await banners(ann)).toEqual(['Team status: Pending. Visit Team 400.']);
    expect((await bob.post('/api/teams', { name: 'red ochre' })).body.fields).toEqual({
      name: 'That team name has already been taken.',
    });

    const { data: toBob } = await invite(ann, { user_id: bob.id });
    expect(await banners(bob)).toEqual(['You have a pending Team 400 invitation.']);
    expect((await answer(ann, toBob, 'A')).status).toBe(403);
    await answer(bob, toBob, 'A');
    expect((await session(bob)).tags).toContain('OnOfficialTeam');
    expect(await banners(ann)).toEqual([]);
    const found = await ann.get('/api/users/search?for=team&query=bob');
    expect(found.data[0].unavailable).toBe('Already on a team');
    const mates = await onClock(() =>
      db().select().from(users).where(isTeammateOf(ann.id, users.id)).orderBy(users.id),
    );
    expect(mates.map(({ id }) => id)).toEqual([ann.id, bob.id]);

    const { data: fromCy } = await ask(cy, made.id, 'Room for me?');
    expect(await banners(cy)).toEqual([]);
    expect((await mailTo(ann, 'ann@example.com'))[0].text).toContain('Room for me?');
    for (const refused of [
      await answer(cy, fromCy, 'A'),
      await invite(bob, { user_id: di.id }),
      await bob.put(`/api/teams/${made.id}`, { name: 'Mine' }),
      await bob.delete(`/api/teams/${made.id}`),
      await bob.delete(seat(made.id, ann)),
    ]) {
      expect(refused.status).toBe(403);
    }
    await answer(ann, fromCy, 'A');
    expect((await ask(di, made.id)).error).toBe('Red Ochre is full.');

    expect((await ann.delete(seat(made.id, ann))).status).toBe(409);
    await ann.put(seat(made.id, bob), { is_leader: true });
    await ann.delete(seat(made.id, ann));
    await cy.delete(seat(made.id, cy));
    expect(await teamOf(bob)).toMatchObject({ status: 0, member_count: 1, leader: { id: bob.id } });
    const chats = async (who) => (await who.get(`/api/users/${who.id}/conversations`)).data;
    expect(await chats(ann)).toEqual([]);
    expect(await chats(bob)).toMatchObject([{ name: 'Red Ochre' }]);

    await bob.put('/api/teams/remove_team_image', { id: made.id });
    expect((await bob.get(made.image.url)).status).toBe(404);
    await bob.delete(`/api/teams/${made.id}`);
    expect((await bob.get(`/api/teams/${made.id}`)).error).toBe('Team could not be found');
    expect((await bob.post('/api/teams', { name: 'Red Ochre' })).status).toBe(201);
  });

  test('invitations are resent, withdrawn, declined, and wait for an address', async () => {
    const { ann, bob, onClock, host } = await arena(['ann', 'bob'], {
      teams: [team('A', ['ann'])],
    });
    const { data: first } = await invite(ann, { email: 'BOB@example.com' });
    await invite(ann, { user_id: bob.id });
    expect((await ann.put(`${inbox(ann)}/${first.id}`, { resend: true })).data.resent).toBe(true);
    expect(await mailTo(ann, 'bob@example.com')).toHaveLength(2);
    await ann.delete(`${inbox(ann)}/${first.id}`);
    expect((await bob.get(inbox(bob))).data).toEqual([]);
    await answer(bob, (await invite(ann, { user_id: bob.id })).data, 'D');
    expect((await ann.get(`/api/teams/${first.team_id}/invites`)).data).toEqual([]);

    await invite(ann, { email: 'new@example.com' });
    expect((await mailTo(ann, 'new@example.com'))[0].subject).toBe(
      'Ann Tester invites you to join A',
    );
    await onClock(async (promotion) => {
      const values = { promotion_id: promotion.id, first_name: 'N', last_name: 'E' };
      const user = await createDemoAccount('new', values);
      await transaction(() => emailVerified.emit({ user, promotion }));
    });
    const newcomer = await new Client(host).signIn('new@example.com');
    expect((await newcomer.get(inbox(newcomer))).data).toMatchObject([{ team: { name: 'A' } }]);
  });

  test('browsing is smallest first, and "Find me a team" takes the fullest open one', async () => {
    const open = { accepts_anyone: true };
    const { e, f, g, h } = await arena([...'abcdefgh'], {
      teams: [team('Café', ['a', 'b'], open), team('Solo', ['c']), team('Zinc', ['d'], open)],
      team_size_max: 3,
    });
    const names = async (search) => (await e.get(`/api/teams${search}`)).data.map((t) => t.name);
    expect(await names('')).toEqual(['Solo', 'Zinc', 'Café']);
    expect(await names('?query=CAFE')).toEqual(['Café']);
    const placed = [];
    for (const who of [e, f, g, h]) placed.push(await who.post('/api/teams/find'));
    expect(placed.map(({ data }) => data?.name)).toEqual(['Café', 'Zinc', 'Zinc', undefined]);
    expect(placed[3].error).toContain('No team is open');
  });

  test('rosters close with enrolment, but a person can still be removed for good', async () => {
    const { ann, bob, eve, onClock } = await arena(['ann', 'bob', 'cy', 'di', 'eve'], {
      enrollment_ends_on: THURSDAY,
      team_size_min: 4,
      team_size_max: 4,
      teams: [team('Four', ['ann', 'bob', 'cy', 'di'])],
    });
    const closed = 'Team enrollment closed on January 7, 2027.';
    expect((await eve.post('/api/teams', { name: 'Late' })).error).toBe(closed);
    expect((await bob.delete(seat(await teamId(bob), bob))).error).toBe(closed);
    await onClock((promotion) => removeFromTeams({ user: { id: ann.id }, promotion }));
    expect(await teamOf(bob)).toMatchObject({
      member_count: 3,
      status: 1,
      is_full: false,
      leader: { id: bob.id },
    });
  });

  test("a promotion's competitions don't overlap", async () => {
    const { onClock } = await arena([]);
    const from = (day) => (promotion) =>
      createCompetition(promotion, {
        enrollment_starts_on: day,
        enrollment_ends_on: day,
        competition_starts_on: day,
        comp_length: 7,
      });
    await expect(onClock(from('2027-01-10'))).rejects.toThrow('overlap');
    expect(await onClock(from('2027-01-11'))).toMatchObject({ team_size_max: 4, works_value: 400 });
  });
});

describe('parallel requests', () => {
  test('one person accepts two invitations, and two people take the last seat', async () => {
    const { a, c, d, e, f } = await arena([...'abcdef'], {
      teams: [team('One', ['a', 'b']), team('Two', ['c'])],
      team_size_max: 3,
    });
    const both = [await invite(a, { user_id: d.id }), await invite(c, { user_id: d.id })];
    const answers = await Promise.all(both.map(({ data }) => answer(d, data, 'A')));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    await d.delete(seat(await teamId(d), d));

    const offers = [await invite(a, { user_id: e.id }), await invite(a, { user_id: f.id })];
    const race = await Promise.all([e, f].map((who, n) => answer(who, offers[n].data, 'A')));
    expect(statuses(race)).toEqual([200, 409]);
    expect(race.map(({ error }) => error)).toContain('One is full.');
    expect((await teamOf(a)).member_count).toBe(3);
  });

  test('a team keeps one leader when its heir leaves at the same moment', async () => {
    const { a, b, c } = await arena([...'abc'], { teams: [team('One', [...'abc'])] });
    const id = await teamId(a);
    const answers = await Promise.all([
      a.put(seat(id, b), { is_leader: true }),
      a.put(seat(id, c), { is_leader: true }),
      b.delete(seat(id, b)),
    ]);
    expect(Math.max(...statuses(answers))).toBeLessThan(500);
    expect((await teamOf(a)).team_members.filter(({ is_leader }) => is_leader)).toHaveLength(1);
  });
});

describe('playing', () => {
  test('members give up to their share, and the last one finishes the painting', async () => {
    const program = await arena(
      ['ann', 'bob', 'cy', 'di'],
      { works_value: 40, teams: [team('Blue', ['ann', 'bob']), team('Red', ['cy', 'di'])] },
      PLAYER,
    );
    const { ann, bob, cy, board } = program;
    expect((await ann.get(board)).data.map(({ rank }) => rank)).toEqual([1, 1]);
    const [first, second] = await activityIds(program, 'ann');
    await studioOf(program, 'ann').log(START, first);
    await studioOf(program, 'ann').log(START, second);
    expect(await weekOf(bob)).toMatchObject({
      work: { points: 30, segments_available: 15, completed: false },
      team_members: [
        { week_points: 30, contributed: 20, max_contribution: 20 },
        { week_points: 10, contributed: 10 },
      ],
    });

    const id = await teamId(ann);
    expect((await ann.post(`${seat(id, bob)}/nudge`)).status).toBe(200);
    expect((await ann.post(`${seat(id, bob)}/nudge`)).error).toContain('already been nudged');
    expect(await mailTo(bob, 'bob@example.com')).toHaveLength(1);

    const { events } = await listen(ann);
    await studioOf(program, 'bob').log(START, first);
    await vi.waitFor(() => expect(events.map(({ name }) => name)).toContain('team.changed'));
    await studioOf(program, 'bob').unlog(START, first);
    await drainJobs();
    const { data: winners } = await cy.get('/api/teams/weekly_winners?wk=1');
    expect(winners).toMatchObject([{ team: { name: 'Blue' }, work: { completed: true } }]);
    expect((await cy.get(winners[0].work.thumbnail.url)).status).toBe(200);
    const zip = await ann.get(`/api/teams/${id}/works/download`);
    expect(zip.bytes.toString('latin1')).toContain('Blue_week_1.jpg');
    expect((await cy.get(`/api/teams?neighbors_id=${id}`)).data).toMatchObject([
      { name: 'Blue', rank: 1, avg_points: 20 },
      { name: 'Red', rank: 2, avg_points: 10 },
    ]);

    const choice = { works_image_id: winners[0].work.works_image_id };
    expect((await ann.put(`/api/teams/${id}/works/1`, choice)).status).toBe(409);
    expect((await cy.put(`/api/teams/${await teamId(cy)}/works/1`, choice)).status).toBe(200);
  }, 120_000);

  test('late logs count until the freeze, and not after it', async () => {
    const program = await arena(['ann', 'bob'], { teams: [team('A', ['ann', 'bob'])] }, PLAYER);
    const [first, second] = await activityIds(program, 'ann');
    const scoreAfter = async (day, activity) => {
      const ann = await program.moveTo(day, 'ann');
      await ann.put(`/api/entries/${START}/activities/${activity}`, { feels_value: 1 });
      return (await ann.get(program.board)).data[0].score;
    };
    expect(await scoreAfter('2027-01-11', first)).toBe(15);
    expect(await scoreAfter('2027-01-12', second)).toBe(15);
    await program.redate({ works_value: 500 });
    expect(await scoreAfter('2027-01-12', second)).toBe(15);
    await program.redate({ freeze_team_scores: 2 });
    expect(await scoreAfter('2027-01-12', second)).toBe(20);
  });

  test('a behaviour is ticked on its day, and pays its threshold once', async () => {
    const { ann } = await arena(['ann', 'bob'], {
      behavior_points: 7,
      teams: [team('A', ['ann', 'bob'])],
    });
    const read = async () =>
      (await ann.get(`/api/users/${ann.id}/behaviors?from=${START}&to=2027-02-01`)).data;
    const [{ id, days }] = await read();
    expect(days).toEqual([{ date: THURSDAY, ticked: false, locked: false }]);
    const entries = (await ann.get(`/api/users/${ann.id}/entries`)).data;
    expect(entries.filter((entry) => entry.has_extras)).toMatchObject([{ recorded_on: THURSDAY }]);
    expect((await ann.put(`/api/entries/${START}/behaviors/${id}`)).status).toBe(422);

    const path = `/api/entries/${THURSDAY}/behaviors/${id}`;
    await Promise.all([ann.put(path), ann.put(path)]);
    expect(await read()).toMatchObject([{ points: 7, days: [{ ticked: true }] }]);
    expect((await teamOf(ann)).total_points).toBe(7);
    await ann.delete(path);
    expect((await teamOf(ann)).total_points).toBe(0);
  });
});

test('stored scores equal a recount of the ledger, whatever happens side by side', async () => {
  const names = [...'abcdef'];
  const VALUE = 100;
  const open = { accepts_anyone: true };
  const program = await arena(
    names,
    {
      enrollment_ends_on: '2027-01-08',
      works_value: VALUE,
      teams: [team('One', ['a', 'b'], open), team('Two', ['c'], open)],
    },
    PLAYER,
  );
  const activities = await activityIds(program, 'a');
  const teamIds = [await teamId(program.a), await teamId(program.c)];
  const studio = ({ who }) => studioOf(program, who);
  const ACTIONS = {
    log: (step) => studio(step).log(addDays(START, step.day), activities[step.pick]),
    unlog: (step) => studio(step).unlog(addDays(START, step.day), activities[step.pick]),
    join: ({ who, pick }) => ask(program[who], teamIds[pick]),
    // The leaders stay, so that both teams last.
    leave: ({ who, pick }) =>
      !'ac'.includes(who) && program[who].delete(seat(teamIds[pick], program[who])),
    redate: ({ day, pick }) =>
      program.redate({
        competition_starts_on: addDays(START, 2 * day - 5),
        comp_length: 10 + 5 * pick,
      }),
  };
  const step = fc.record({
    action: fc.constantFrom('log', 'log', 'log', 'unlog', 'join', 'join', 'leave', 'redate'),
    who: fc.constantFrom(...names),
    day: fc.integer({ min: 0, max: 4 }),
    pick: fc.integer({ min: 0, max: 1 }),
  });
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  async function checkTeam(id) {
    const { current_competition: dates } = (await session(program.a)).promotion;
    const stored = (await program.a.get(`/api/teams/${id}`)).data;
    const members = stored.team_members.map(({ user_id }) => user_id);
    const ledger = await query(
      'select user_id, points, recorded_on::text as day from point_entries where user_id = any($1::int[])',
      [members],
    );
    const counted = ledger.filter(
      ({ day }) => dates.competition_starts_on <= day && day <= dates.competition_ends_on,
    );
    const total = sum(counted.map(({ points }) => points));
    expect(stored).toMatchObject({
      member_count: members.length,
      status: members.length >= 2 ? 1 : 0,
      total_points: total,
      avg_points: Math.round((10 * total) / members.length) / 10,
    });
    expect(members.length).toBeLessThanOrEqual(3);

    const weekOfDay = (day) => Math.floor(daysBetween(dates.competition_starts_on, day) / 7) + 1;
    for (const work of await query('select week, points from team_works where team_id = $1', [
      id,
    ])) {
      const own = (userId) =>
        counted.filter(({ user_id, day }) => user_id === userId && weekOfDay(day) === work.week);
      const given = members.map((userId) =>
        Math.min(sum(own(userId).map(({ points }) => points)), Math.ceil(VALUE / members.length)),
      );
      expect(work.points).toBe(Math.min(VALUE, sum(given)));
    }
  }

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 9 }), async (steps) => {
      const answers = await Promise.all(steps.map((one) => ACTIONS[one.action](one)));
      expect(answers.filter((result) => result?.status >= 500)).toEqual([]);
      for (const id of teamIds) await checkTeam(id);
    }),
    { seed: 400, numRuns: 30, endOnFailure: true },
  );
}, 120_000);
