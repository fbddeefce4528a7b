import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { clearCaches } from '../platform/cache';
import { db, query, transaction } from '../platform/database/database';
import { credit, reverse, withMemberLock } from '../points/ledger';
import { promotionById } from '../promotions/queries';
import { locations } from '../promotions/tables';
import { confirmEmail } from '../registration/verification';
import { createUser } from '../users/create';
import { updateUser } from '../users/update';
import { rebuildStandings, removeStanding } from './standings';

useSite();

const flags = { is_location_displayed: true, is_show_location_leaderboard: true };
let serial = 0;

async function addPlace({ promotion }: Program, name: string, parent_location_id?: number) {
  const values = { promotion_id: promotion.id, name, parent_location_id };
  const [{ id }] = await db().insert(locations).values(values).returning();
  clearCaches();
  return id;
}

async function setUp() {
  const program = await createProgram({ flags, users: [{ name: 'me' }] });
  const promotion = await promotionById(program.promotion.id);
  const north = await addPlace(program, 'North');
  const places = {
    north,
    hill: await addPlace(program, 'Hill', north),
    lake: await addPlace(program, 'Lake', north),
    south: await addPlace(program, 'South'),
  };

  /** Several amounts are paid in one transaction, as a log and the bonus that it earns may be. */
  const pay = (user, ...amounts: number[]) =>
    withMemberLock({ user, promotion }, async () => {
      for (const points of amounts) {
        const payment = { source: 'bonus' as const, source_key: String(serial++) };
        const entry = {
          ...payment,
          points: Math.abs(points),
          label: '',
          recorded_on: program.today,
        };
        await credit({ user, promotion }, entry);
        if (points < 0) await reverse({ user, promotion }, payment);
      }
    });

  async function join(name: string, points = 0, more = {}) {
    const [first_name, last_name = 'Row'] = name.split(' ');
    const email = `person${serial++}@example.com`;
    const values = { promotion_id: promotion.id, first_name, last_name, email, ...more };
    const user = await createUser(values);
    if (points) await pay(user, points);
    return user;
  }

  const get = (board: string) => program.people.me.get(`/api/promotions/${promotion.id}/${board}`);
  const rows = async (board: string) =>
    (await get(board)).data.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
  return { promotion, me: program.people.me, places, pay, join, get, rows };
}

test('ties share a rank, and keep it over pages and in a search', async () => {
  const { join, get, rows } = await setUp();
  await join('Zoe Top', 30);
  await join("Fay O'Hara", 20);
  await join('Émile Even', 20);
  await join('Shy Person', 99, { opted_in_individual_leaderboard: false });

  expect(await rows('leaderboard')).toEqual([
    '1 Zoe Top 30',
    '2 Émile Even 20',
    "2 Fay O'Hara 20",
    '4 Me Tester 0',
  ]);
  expect(await rows('leaderboard?page_size=2&page=2')).toEqual([
    "2 Fay O'Hara 20",
    '4 Me Tester 0',
  ]);
  expect(await rows('leaderboard?search=EVEN+emi')).toEqual(['2 Émile Even 20']);
  expect(await rows(`leaderboard?search=${encodeURI('o’h')}`)).toEqual(["2 Fay O'Hara 20"]);
  expect(await rows('leaderboard?search=%25')).toEqual([]);
  expect((await get('leaderboard?search=shy')).body.meta).toMatchObject({
    total_records: 0,
    own_row: { rank: 4, name: 'Me Tester' },
  });
});

test('opting out takes a person off the board, and a new name follows them back on', async () => {
  const { me, get, rows } = await setUp();
  await me.put(`/api/users/${me.id}`, { opted_in_individual_leaderboard: false });
  expect((await get('leaderboard')).body.meta).toMatchObject({ total_records: 0, own_row: null });

  const profile = { first_name: 'New' };
  await me.put(`/api/users/${me.id}`, { opted_in_individual_leaderboard: true, profile });
  expect(await rows('leaderboard?search=new')).toEqual(['1 New Tester 0']);
});

test('a location averages everyone registered within it, and a filter ranks only that place', async () => {
  const { me, places, join, get, rows } = await setUp();
  await updateUser(me.id, { location_id: places.hill });
  await join('Hal', 10, { location_id: places.hill });
  await join('Lou', 40, { location_id: places.lake, opted_in_individual_leaderboard: false });
  await join('Sam', 15, { location_id: places.south });
  const waiting = await join('Wes', 0, { location_id: places.south, awaits_verification: true });

  expect(await rows('location_leaderboard')).toEqual(['1 North 16.7', '2 South 15']);
  expect(await rows(`location_leaderboard?location=${places.north}`)).toEqual([
    '1 Lake 40',
    '2 Hill 5',
  ]);
  expect((await get('location_leaderboard?search=sou')).body).toMatchObject({
    data: [{ rank: 2, member_count: 1 }],
    meta: { own_row: { name: 'North' } },
  });
  expect(await rows(`leaderboard?location=${places.north}`)).toEqual([
    '1 Hal Row 10',
    '2 Me Tester 0',
  ]);
  expect((await get(`leaderboard?location=${places.south}`)).body.meta.own_row).toBeNull();

  await confirmEmail(waiting.id);
  expect((await rows('location_leaderboard'))[1]).toBe('2 South 7.5');
});

test("the location board needs both flags, and another promotion's location is refused", async () => {
  const { places } = await setUp();
  const other = await createProgram({
    flags: { is_show_location_leaderboard: true },
    users: [{ name: 'me' }],
  });
  const get = (board) => other.people.me.get(`/api/promotions/${other.promotion.id}/${board}`);
  expect((await get('location_leaderboard')).status).toBe(403);
  expect((await get(`leaderboard?location=${places.north}`)).status).toBe(422);
});

test('after any changes made at once, the boards agree with a recount', async () => {
  const { promotion, places, pay, join, get } = await setUp();
  const placeIds = [null, ...Object.values(places)];
  const people = [];
  for (const name of 'ABCDEF') people.push(await join(name));

  const changes = {
    pay: (user, n) => pay(user, ...[[10], [5, 10], [-10], [10, -5, 5], [-5, -10]][n]),
    move: (user, n) => updateUser(user.id, { location_id: placeIds[n] }),
    opt: (user, n) => updateUser(user.id, { opted_in_individual_leaderboard: n > 1 }),
    join: (_, n) => join('New', 5 * n, { location_id: placeIds[n] }),
    async leave(_, n) {
      const { id } = await join('Gone', 10, { location_id: placeIds[n] });
      await transaction(async () => {
        await removeStanding(id);
        await query('delete from users where id = $1', [id]);
      });
    },
    rebuild: () => rebuildStandings(promotion.id),
  };
  const kind = fc.constantFrom('pay', 'pay', 'pay', 'move', 'opt', 'join', 'leave');
  const change = fc.tuple(kind, fc.nat(people.length - 1), fc.nat(4));

  async function expectRecount(board: string, within: number[] | null) {
    const recounted = await query(
      `select id, total_points as score, rank() over (order by total_points desc) as rank
       from users join scores on user_id = id
       where users.promotion_id = $1 and opted_in_individual_leaderboard
         and ($2::int[] is null or location_id = any($2))
       order by score desc, first_name, id`,
      [promotion.id, within],
    );
    const { data, meta } = (await get(board)).body;
    expect(data).toMatchObject(recounted);
    expect(meta.total_records).toBe(recounted.length);
  }

  const batches = fc.array(change, { minLength: 8, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(batches, fc.nat(3), async (batch, dice) => {
      const running = batch.map(([name, who, n]) => changes[name](people[who], n));
      await Promise.all([...running, dice === 0 && changes.rebuild()]);

      const north = [places.north, places.hill, places.lake];
      await expectRecount('leaderboard?page_size=0', null);
      await expectRecount(`leaderboard?page_size=0&location=${places.north}`, north);
      const [average] = await query(
        `select count(*) as member_count, coalesce(round(avg(total_points), 1), 0)::float as score
         from users join scores on user_id = id where location_id = any($1::int[])`,
        [north],
      );
      expect((await get('location_leaderboard?search=north')).data).toMatchObject([average]);
    }),
    { seed: 4, numRuns: 15, endOnFailure: true },
  );
});
