import { resultRoutes } from '@brushwork/contracts/api/results';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { scoreOf } from '../points/ledger';
import { surveyComparison } from '../surveys/comparison';
import { resultsOf } from './totals';
import { whatHelps } from './what-helps';

export const resultsDomain: Domain = {
  routes: implement(resultRoutes, {
    'GET /api/users/{id}/eop': async (call) => ({ data: await resultsOf(call) }),
    'GET /api/users/{id}/what_helps': async (call) => ({ data: await whatHelps(call) }),
    'GET /api/users/{id}/survey_results': async (call) => ({ data: await surveyComparison(call) }),
  }),

  /** There are results to show from a participant's first points. */
  async sessionFacts({ user }) {
    if (!user?.promotion_id) return {};
    const { total_points } = await scoreOf(user.id);
    return { tags: total_points > 0 ? ['stats_available'] : [] };
  },
};
