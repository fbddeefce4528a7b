import type { PageMeta } from '@brushwork/contracts/api/schemas';
import { type InviteChange, type TeamInvite, teamRoutes } from '@brushwork/contracts/api/teams';
import { and, eq, type SQL } from 'drizzle-orm';
import { requireCompetition } from '../competitions/queries';
import { type PagedCall, pageMeta, pageOf, pageWindow } from '../http/paging';
import { implement, type Route } from '../http/route';
import { onlyRow } from '../platform/database/database';
import type { Member } from '../users/member';
import { createTeam, editTeam } from './details';
import { askToJoin, changeInvite, inviteToTeam, withdrawInvite } from './invites';
import { deleteTeam, findMeATeam, handOver, removeMember } from './moves';
import { nudge } from './nudge';
import { listTeams, neighboursOf, openInvites, presentInvites, readTeam } from './read-teams';
import { type InviteRecord, teamInvites, teams } from './tables';

type InviteCall = Member & { params: { id: number } };

const INVITE_TYPES = { invited: 'I', requested: 'R' } as const;

async function oneInvite({ promotion }: Member, row: InviteRecord): Promise<{ data: TeamInvite }> {
  return { data: onlyRow(await presentInvites(promotion, [row])) };
}

async function pageOfInvites(
  call: Member & PagedCall,
  condition: SQL | undefined,
): Promise<{ data: TeamInvite[]; meta: PageMeta }> {
  const { data, meta } = pageOf(call, await openInvites(condition));
  return { data: await presentInvites(call.promotion, data), meta };
}

async function change(call: InviteCall & { body: InviteChange }): Promise<{ data: TeamInvite }> {
  return oneInvite(call, await changeInvite(call, call.params.id, call.body));
}

async function withdraw(call: InviteCall): Promise<{ data: null }> {
  await withdrawInvite(call, call.params.id);
  return { data: null };
}

export const routes: Route[] = implement(teamRoutes, {
  'GET /api/teams': async (call) => {
    const { promotion, query } = call;
    if (query.neighbors_id) return pageOf(call, await neighboursOf(promotion, query.neighbors_id));
    const { id } = await requireCompetition(promotion, query.competition_id);
    const wanted = { competitionId: id, search: query.query };
    const { rows, total } = await listTeams(promotion, wanted, pageWindow(call));
    return { data: rows, meta: pageMeta(call, total) };
  },

  'GET /api/teams/{id}': async ({ promotion, params }) => ({
    data: await readTeam(promotion, params.id),
  }),

  'POST /api/teams': async (call) => ({
    data: await readTeam(call.promotion, await createTeam(call, call.body)),
  }),

  'POST /api/teams/find': async (call) => ({
    data: await readTeam(call.promotion, await findMeATeam(call)),
  }),

  'PUT /api/teams/{id}': async (call) => {
    await editTeam(call, call.params.id, call.body);
    return { data: await readTeam(call.promotion, call.params.id) };
  },

  'PUT /api/teams/remove_team_image': async (call) => {
    await editTeam(call, call.body.id, { file_id: null });
    return { data: await readTeam(call.promotion, call.body.id) };
  },

  'DELETE /api/teams/{id}': async (call) => {
    await deleteTeam(call, call.params.id);
    return { data: null };
  },

  'PUT /api/teams/{team_id}/members/{user_id}': async (call) => {
    await handOver(call, call.params.team_id, call.params.user_id);
    return { data: await readTeam(call.promotion, call.params.team_id) };
  },

  'DELETE /api/teams/{team_id}/members/{user_id}': async (call) => {
    await removeMember(call, call.params.team_id, call.params.user_id);
    return { data: null };
  },

  'POST /api/teams/{team_id}/members/{user_id}/nudge': async (call) => {
    await nudge(call, call.params.team_id, call.params.user_id);
    return { data: null };
  },

  'GET /api/teams/{team_id}/invites': (call) => {
    const { type } = call.query;
    const ofType = type === 'pending' ? undefined : eq(teamInvites.invite_type, INVITE_TYPES[type]);
    return pageOfInvites(call, and(eq(teams.id, call.params.team_id), ofType));
  },
  'POST /api/teams/{team_id}/invites': async (call) =>
    oneInvite(call, await inviteToTeam(call, call.params.team_id, call.body)),
  'PUT /api/teams/{team_id}/invites/{id}': change,
  'DELETE /api/teams/{team_id}/invites/{id}': withdraw,

  'GET /api/users/{user_id}/team_invites': async (call) => {
    const { id } = await requireCompetition(call.promotion);
    const own = and(eq(teamInvites.user_id, call.user.id), eq(teams.competition_id, id));
    return pageOfInvites(call, own);
  },
  'POST /api/users/{user_id}/team_invites': async (call) =>
    oneInvite(call, await askToJoin(call, call.body.team_id, call.body.message)),
  'PUT /api/users/{user_id}/team_invites/{id}': change,
  'DELETE /api/users/{user_id}/team_invites/{id}': withdraw,
});
