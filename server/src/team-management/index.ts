import { type ManagedTeam, teamManagementRoutes } from '@brushwork/contracts/api/team-management';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { noteForAudit } from '../audit/record';
import { presentCompetition } from '../competitions/phases';
import { competitionsOf, lockCompetition, requireCompetition } from '../competitions/queries';
import { type ChosenPlace, type Scope, scopeOf } from '../dashboard/scope';
import type { Domain } from '../domain';
import { beginEdit } from '../editing/revisions';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { conflict, forbidden } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import { saveDetails } from '../teams/details';
import type { UserRecord } from '../users/tables';
import {
  acceptInvite,
  addToTeam,
  confirmLeader,
  deleteTeam,
  removeFromTeam,
  removeInvite,
  type TeamEdit,
  undeleteTeam,
} from './change';
import {
  countTeams,
  listCandidates,
  listManagedTeams,
  readManagedTeam,
  requireTeamIn,
} from './read';

interface PromotionCall {
  user: UserRecord;
  params: { promotion_id: number };
}
type TeamCall = PromotionCall & { params: { team_id: number } };
type Answer = Promise<{ data: ManagedTeam }>;

async function teamScopeOf({ user, params }: PromotionCall, place?: ChosenPlace): Promise<Scope> {
  const scope = await scopeOf(user, params.promotion_id, place);
  if (!scope.promotion.flags.is_teams_enabled) throw forbidden('This promotion has no teams.');
  return scope;
}

/** Changes a team, deleted or not, under its competition's lock, and answers with the result. */
async function editing(
  call: TeamCall,
  change: (edit: TeamEdit, scope: Scope) => Promise<void>,
): Answer {
  const scope = await teamScopeOf(call);
  const { team_id } = call.params;
  const competition = await lockCompetition((await requireTeamIn(scope, team_id)).competition_id);
  const team = await requireTeamIn(scope, team_id);
  noteForAudit({ about: team.name });
  await change({ promotion: scope.promotion, competition, team, actorId: call.user.id }, scope);
  return { data: await readManagedTeam(scope, team_id) };
}

function requireLive({ team }: TeamEdit): void {
  if (team.status === TEAM_STATUS.deleted) throw conflict('Undelete the team first.');
}

function changing(
  call: TeamCall,
  change: (edit: TeamEdit, id: number) => Promise<void>,
  id: number,
): Answer {
  return editing(call, (edit) => {
    requireLive(edit);
    return change(edit, id);
  });
}

export const teamManagementDomain: Domain = {
  routes: implement(teamManagementRoutes, {
    'GET /api/promotions/{promotion_id}/teams/summary': async (call) => {
      const scope = await teamScopeOf(call, call.query);
      const today = promotionToday(scope.promotion);
      const summaries = (await competitionsOf(scope.promotion.id)).map(async (competition) => ({
        competition: presentCompetition(competition, today),
        ...(await countTeams(scope, competition.id)),
      }));
      return { data: await Promise.all(summaries) };
    },

    'GET /api/promotions/{promotion_id}/teams': async (call) => {
      const scope = await teamScopeOf(call, call.query);
      const { id } = await requireCompetition(scope.promotion, call.query.competition_id);
      const wanted = { ...call.query, competitionId: id };
      const { rows, total } = await listManagedTeams(scope, wanted, pageWindow(call));
      return { data: rows, meta: pageMeta(call, total) };
    },

    'GET /api/promotions/{promotion_id}/teams/{team_id}': async (call) => ({
      data: await readManagedTeam(await teamScopeOf(call), call.params.team_id),
    }),

    'PUT /api/promotions/{promotion_id}/teams/{team_id}': (call) =>
      editing(call, async (edit, scope) => {
        const { id, status: was } = edit.team;
        const { status, revision, ...details } = call.body;
        if (Object.keys(details).length > 0) {
          await beginEdit(`team:${id}`, revision, () => readManagedTeam(scope, id));
          await saveDetails(edit, call.user.id, details);
        }
        const saved = { ...edit, team: await requireTeamIn(scope, id) };
        const wasDeleted = was === TEAM_STATUS.deleted;
        if (status === TEAM_STATUS.deleted && !wasDeleted) await deleteTeam(saved);
        if (status === TEAM_STATUS.pending && wasDeleted) await undeleteTeam(saved);
      }),

    'GET /api/promotions/{promotion_id}/teams/{team_id}/candidates': async (call) => {
      const scope = await teamScopeOf(call);
      const team = await requireTeamIn(scope, call.params.team_id);
      const { rows, total } = await listCandidates(
        scope,
        team,
        call.query.search,
        pageWindow(call),
      );
      return { data: rows, meta: pageMeta(call, total) };
    },

    'POST /api/promotions/{promotion_id}/teams/{team_id}/members': (call) =>
      changing(call, addToTeam, call.body.user_id),
    'PUT /api/promotions/{promotion_id}/teams/{team_id}/members/{user_id}': (call) =>
      changing(call, confirmLeader, call.params.user_id),
    'DELETE /api/promotions/{promotion_id}/teams/{team_id}/members/{user_id}': (call) =>
      changing(call, removeFromTeam, call.params.user_id),
    'PUT /api/promotions/{promotion_id}/teams/{team_id}/invites/{id}': (call) =>
      changing(call, acceptInvite, call.params.id),
    'DELETE /api/promotions/{promotion_id}/teams/{team_id}/invites/{id}': (call) =>
      changing(call, removeInvite, call.params.id),
  }),
};
