import { welcomeRoutes } from '@brushwork/contracts/api/welcome';
import { instantIn } from '../calendar/zones';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { now } from '../platform/clock';
import { promotionById } from '../promotions/queries';
import { calendarFile } from './calendar-file';
import { grantPilotPass } from './pilot';

export const welcomeDomain: Domain = {
  routes: implement(welcomeRoutes, {
    'GET /api/promotions/{id}/launch': async ({ promotion: { time_zone, launch_on } }) => ({
      data: {
        launches_at: instantIn(time_zone, launch_on, '00:00').toISOString(),
        now: now().toISOString(),
      },
    }),

    'POST /api/promotions/{id}/authenticate': async ({ promotion, body, reply }) => {
      await grantPilotPass(reply, promotion, body.password);
      return { data: { message: 'The site is open to you for a day.' } };
    },

    'GET /api/promotions/{id}/calendar': async ({ params, query }) =>
      calendarFile(await promotionById(params.id), query),
  }),
};
