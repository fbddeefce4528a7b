import { type Stats, statsRoutes } from '@brushwork/contracts/api/stats';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { currentCompetition } from '../competitions/queries';
import { type Scope, scopeOf } from '../dashboard/scope';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { countTeams, listManagedTeams } from '../team-management/read';
import { evaluationResults } from './evaluation-results';
import { findingsIn } from './findings';
import {
  activityByWeek,
  activityCounts,
  goalStages,
  headcounts,
  registrationByDay,
  workCounts,
} from './participation';
import { topOf } from './places';
import { activityFeelings, surveyResults } from './well-being';

const BEST_TEAMS = { limit: 5, offset: 0 };

async function teamStats(scope: Scope): Promise<Stats['teams']> {
  const competition = await currentCompetition(scope.promotion);
  if (!competition) return null;
  const wanted = { competitionId: competition.id, inc_deleted: false };
  const { rows } = await listManagedTeams(scope, wanted, BEST_TEAMS);
  const best = rows.filter(({ status }) => status === TEAM_STATUS.official);
  return { ...(await countTeams(scope, competition.id)), best };
}

/** One query at a time, so that a large program's figures hold one connection and not a dozen. */
async function statsOf(scope: Scope): Promise<Stats> {
  const { all, locations } = await headcounts(scope);
  const { total, favorites } = await activityCounts(scope);
  return {
    location: (await topOf(scope)).name,
    totals: { ...all, ...(await workCounts(scope)), activities_logged: total },
    registration: await registrationByDay(scope),
    weeks: await activityByWeek(scope),
    goal: await goalStages(scope),
    activities: favorites,
    locations,
    teams: await teamStats(scope),
    survey: await surveyResults(scope),
    feelings: await activityFeelings(scope),
    evaluations: await evaluationResults(scope),
  };
}

export const statsDomain: Domain = {
  routes: implement(statsRoutes, {
    'GET /api/promotions/{promotion_id}/stats': async ({ user, params, query }) => ({
      data: await statsOf(await scopeOf(user, params.promotion_id, query)),
    }),

    'GET /api/promotions/{promotion_id}/eop': async ({ user, params, query }) => {
      const scope = await scopeOf(user, params.promotion_id, { location: query.location_id });
      const stats = await statsOf(scope);
      return { data: { html: findingsIn(stats, scope.promotion), stats } };
    },
  }),
};
