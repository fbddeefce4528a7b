import { competitionRoutes } from '@brushwork/contracts/api/competitions';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { implement } from '../http/route';
import { teamFacts } from '../teams/session-facts';
import { teamBoard } from '../teams/standings';
import { competitionsOf } from './queries';

export const competitionsDomain: Domain = {
  routes: implement(competitionRoutes, {
    'GET /api/competitions/{competition_id}/leaderboard': (call) =>
      teamBoard(call, call.params.competition_id),
  }),

  guards: {
    competition: guard(
      'Competition',
      async (id, { promotion }) =>
        promotion !== null && (await competitionsOf(promotion.id)).some((own) => own.id === id),
    ),
  },

  sessionFacts: teamFacts,
};
