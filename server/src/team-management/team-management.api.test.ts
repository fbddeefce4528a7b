import { describe, expect, test } from 'vitest';
import { createOffices, namesIn } from '../../test/offices';
import { useSite } from '../../test/site';

useSite();

describe('teams', () => {
  const competition = {
    team_size_min: 2,
    team_size_max: 3,
    teams: [
      { name: 'Larks', members: ['ann', 'bob'] },
      { name: 'Owls', members: ['cat'] },
    ],
  };
  async function createTeams(fixture = {}) {
    const offices = await createOffices({ competition, ...fixture });
    const [larks, owls] = (await offices.boss.get(`${offices.at}/teams`)).data;
    return { ...offices, larks: `${offices.at}/teams/${larks.id}`, owls };
  }

  test('a coordinator changes a roster after enrollment has closed', async () => {
    const { boss, local, ann, bob, cat, larks, at, setClock, promotion } = await createTeams();
    await setClock(new Date(Date.parse(promotion.ends_on) + 1.7 * 86_400_000).toISOString());
    await boss.signIn('boss@example.com');

    expect(namesIn(await boss.get(`${larks}/candidates?search=example`))).toEqual([
      'boss',
      'local',
      'region',
    ]);
    expect((await boss.post(`${larks}/members`, { user_id: cat.id })).error).toMatch(/already on/);
    await boss.post(`${larks}/members`, { user_id: local.id });
    expect((await boss.post(`${larks}/members`, { user_id: boss.id })).error).toBe(
      'Larks is full.',
    );
    await boss.put(`${larks}/members/${bob.id}`, { is_leader: true });
    const { data } = await boss.delete(`${larks}/members/${ann.id}`);
    expect(data.team_members.map(({ user_id, is_leader }) => [user_id, is_leader])).toEqual([
      [bob.id, true],
      [local.id, false],
    ]);
    expect((await boss.get(`${at}/teams/summary`)).data).toMatchObject([
      { official: 1, pending: 1, members: 3 },
    ]);
  });

  test('a request is accepted or removed, and an edit from an old revision is refused', async () => {
    const { boss, region, local, larks, at, owls } = await createTeams();
    const team_id = Number(larks.split('/').at(-1));
    await region.post(`/api/users/${region.id}/team_invites`, { team_id });
    await local.post(`/api/users/${local.id}/team_invites`, { team_id });
    const { invites, revision } = (await boss.get(larks)).data;
    await boss.delete(`${larks}/invites/${invites[0].id}`);
    const accepted = await boss.put(`${larks}/invites/${invites[1].id}`, { status: 'A' });
    expect(accepted.data).toMatchObject({ member_count: 3, invites: [] });
    expect((await region.get('/api/users/me')).data.team_name).toBe('Larks');

    expect((await boss.put(larks, { motto: 'Up early', revision })).status).toBe(200);
    expect((await boss.put(larks, { motto: 'Up late', revision })).status).toBe(409);
    expect((await region.get(`${at}/teams/${owls.id}`)).status).toBe(404);
  });

  test('an invited address is hidden from a coordinator who is held to an area', async () => {
    const { boss, region, ann, larks } = await createTeams();
    const invitation = { email: 'guest@example.com' };
    await ann.post(`/api/teams/${larks.split('/').at(-1)}/invites`, invitation);

    expect((await region.get(larks)).data.invites).toEqual([]);
    expect((await boss.get(larks)).data.invites).toMatchObject([invitation]);
  });

  test('a deleted team frees its members and comes back pending, if its name is free', async () => {
    const { boss, ann, bob, larks } = await createTeams();
    expect((await boss.put(larks, { status: 2 })).data.status).toBe(2);
    expect((await ann.post('/api/teams', { name: 'larks' })).status).toBe(201);
    expect((await boss.put(larks, { status: 0 })).error).toMatch(/already been taken/);

    const { data } = await boss.put(larks, { status: 0, name: 'Swifts' });
    expect(data).toMatchObject({ status: 0, member_count: 0 });
    const asked = await bob.post(`/api/users/${bob.id}/team_invites`, { team_id: data.id });
    expect(asked.status).toBe(409);
    expect((await boss.post(`${larks}/members`, { user_id: bob.id })).data.leader.id).toBe(bob.id);
  });
});
