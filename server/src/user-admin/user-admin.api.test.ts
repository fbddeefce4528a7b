import { beforeAll, describe, expect, test } from 'vitest';
import { account, auditOf, sessionOf } from '../../test/accounts';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo, tokensMailedTo } from '../../test/mail';
import { createProgram, createStaff, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { DEMO_PASSWORD } from '../demo/accounts';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { locations } from '../promotions/tables';
import { confirmEmail } from '../registration/verification';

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
      { name: 'lou', role: 'Location Coordinator' },
    ],
  });
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
});

describe('accounts', () => {
  test('a coordinator unlocks and sends resets in their scope, and never upwards', async () => {
    const { bob, cora, lou, ann } = program.people;
    const values = { promotion_id: program.promotion.id, name: 'Dock', sequence: 1 };
    const { id: location_id } = onlyRow(await db().insert(locations).values(values).returning());
    clearCaches();
    for (const { id } of [bob, cora, lou]) await master.put(account(id), { location_id });
    const signIn = (password: string) =>
      new Client(program.host).post('/api/authenticate', { email: 'bob@example.com', password });
    for (let count = 0; count < 5; count += 1) await signIn('wrong');
    expect((await signIn(DEMO_PASSWORD)).status).toBe(423);
    expect((await master.get(account(bob.id))).data.is_locked).toBe(true);

    for (const { id } of [ann, cora, master]) {
      expect((await lou.post(`/api/users/${id}/unlock`)).status).toBe(404);
    }
    expect((await lou.post(`/api/users/${bob.id}/unlock`)).status).toBe(200);
    expect((await signIn(DEMO_PASSWORD)).status).toBe(200);
    await cora.post(`/api/users/${bob.id}/send_reset`);
    expect(await tokensMailedTo(bob, 'bob@example.com', 'reset_password')).toHaveLength(1);
  });

  test('a new user is invited and found, and a change of role takes effect', async () => {
    const list = `/api/promotions/${program.promotion.id}/users`;
    const given = { email: ' Zoe@Example.com', first_name: 'Zoë', last_name: '100%' };
    const { data: zoe } = await master.post(list, given);
    expect((await master.post(list, given)).body.fields).toHaveProperty('email');
    expect((await master.get(`${list}?search=ZOE+%25`)).data).toMatchObject([{ id: zoe.id }]);
    const [thing] = await tokensMailedTo(program.visitor, zoe.email, 'reset_password');
    await program.visitor.put('/api/users/password_reset', { thing, password: DEMO_PASSWORD });

    const change = (role: string, revision?: string) =>
      master.put(account(zoe.id), { role, revision });
    expect((await change('Master')).body.fields).toHaveProperty('role');
    expect((await change('Location Coordinator')).body.fields).toHaveProperty('location_id');
    await change('Coordinator', zoe.revision);
    const onDashboard = await new Client(DASHBOARD).signIn(zoe.email);
    expect((await change('User', zoe.revision)).status).toBe(409);
    await change('User');
    expect((await sessionOf(onDashboard)).user).toBeNull();
    expect(await auditOf(master, 'search=zoe+coordinator+to+user')).toMatchObject([
      { about: 'Coordinator to User', actor: { id: master.id }, about_user: { id: zoe.id } },
      { about: 'User to Coordinator' },
    ]);

    await master.put(account(zoe.id), { email: 'zed@example.com' });
    expect((await mailTo(program.visitor, zoe.email))[0].subject).toMatch('address was changed');
  });

  test('a demoted Coordinator leaves the list, and verifying again gives nothing back', async () => {
    const email = 'dee@example.com';
    const { promotion, people } = await createProgram({
      coordinators: [email, 'next@example.com'],
      users: [{ name: 'dee', role: 'Coordinator' }],
    });
    const { dee } = people;
    await master.put(account(dee.id), { role: 'User' });
    for (const address of ['away@example.com', email]) {
      await dee.put(`/api/users/${dee.id}`, { email: address, current_password: DEMO_PASSWORD });
    }
    await confirmEmail(dee.id);
    expect((await sessionOf(dee)).user).toMatchObject({ email, role: 'User' });
    const { data } = await master.get(`/api/promotions/${promotion.id}/settings`);
    expect(data.coordinators).toEqual(['next@example.com']);
  });

  test('a Super Coordinator reaches what is assigned, and a Master always remains', async () => {
    const email = await createStaff('Super Coordinator', program);
    const staff = await new Client(DASHBOARD).signIn(email);
    const promotion = `/api/promotions/${program.promotion.id}`;
    await master.put(account(staff.id), { super_coordinator_promotions: [] });
    expect((await staff.get(promotion)).status).toBe(404);
    await master.put(account(staff.id), { super_coordinator_promotions: [program.promotion.id] });
    expect((await staff.get(promotion)).status).toBe(200);

    for (const { id } of (await master.get('/api/staff?role=Master')).data) {
      if (id !== master.id) await master.delete(`/api/users/${id}`);
    }
    expect((await master.put(account(master.id), { role: 'Poster' })).error).toMatch('last Master');
    const own = { current_password: DEMO_PASSWORD };
    expect((await master.post(`/api/users/${master.id}/erase`, own)).error).toMatch('last Master');
  });

  test('a correction counts once, and a removed work keeps its points', async () => {
    const { ann } = program.people;
    const correct = (points: number, client_key: string) =>
      master.post(`/api/users/${ann.id}/point_corrections`, { points, reason: 'Typo', client_key });
    await Promise.all([correct(-10, 'a'), correct(-10, 'a')]);
    expect((await correct(-6, 'b')).body.fields).toHaveProperty('points');
    const { data: week } = await ann.get(`/api/users/${ann.id}/entries`);
    expect(week.flatMap((day) => day.extra_points)).toContainEqual({
      source: 'correction',
      label: 'Typo',
      points: -10,
    });

    expect((await master.get(account(ann.id))).data.has_current_work).toBe(true);
    await master.delete(`/api/users/${ann.id}/current_work`);
    expect((await master.get(account(ann.id))).data).toMatchObject({
      total_points: 5,
      has_current_work: false,
    });
    expect((await sessionOf(ann)).user.total_points).toBe(5);
  });
});
