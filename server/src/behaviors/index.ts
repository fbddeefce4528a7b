import { behaviorRoutes } from '@brushwork/contracts/api/behaviors';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { implement } from '../http/route';
import { behaviorsOf } from './schedule';
import { readBehaviors, tick, untick } from './ticks';

export const behaviorsDomain: Domain = {
  routes: implement(behaviorRoutes, {
    'GET /api/users/{id}/behaviors': async (call) => ({
      data: await readBehaviors(call, call.query.from, call.query.to),
    }),

    'PUT /api/entries/{date}/behaviors/{id}': async (call) => {
      await tick(call, call.params.date, call.params.id);
      return { data: null };
    },

    'DELETE /api/entries/{date}/behaviors/{id}': async (call) => {
      await untick(call, call.params.date, call.params.id);
      return { data: null };
    },
  }),

  guards: {
    behavior: guard(
      'Behavior',
      async (id, { promotion }) =>
        promotion !== null && (await behaviorsOf(promotion)).some((own) => own.id === id),
    ),
  },
};
