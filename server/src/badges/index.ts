import { badgeRoutes } from '@brushwork/contracts/api/badges';
import type { Domain } from '../domain';
import { activityLogged } from '../entries/logging';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { notFound } from '../platform/errors';
import { promotionById } from '../promotions/queries';
import { deedDone } from '../users/deeds';
import { workPosted } from '../works/change-work';
import { recheckBadges } from './catch-up';
import { countDays, countDeed } from './counting';
import { awardCustom } from './manage';
import { badgesFor, listBadges } from './present';

export const badgesDomain: Domain = {
  routes: implement(badgeRoutes, {
    'GET /api/promotions/{promotion_id}/badges': async (call) => {
      const { user, params } = call;
      const promotion = await promotionById(params.promotion_id);
      const listing = user.promotion_id ? badgesFor({ user, promotion }) : listBadges(promotion);
      return pageOf(call, await listing);
    },

    'GET /api/badges/{id}': async (call) => {
      const data = (await badgesFor(call)).find(({ id }) => id === call.params.id);
      if (!data) throw notFound('Badge');
      return { data };
    },

    'POST /api/promotions/{promotion_id}/badges/{id}/awards': async ({ params, body }) => {
      await awardCustom(await promotionById(params.promotion_id), params.id, body.user_id);
      return { data: null };
    },
  }),

  listeners: [
    activityLogged.listener(({ member, daysLogged }) => countDays(member, daysLogged)),
    workPosted.listener(({ member, work }) => countDeed(member, 'displayed_art', work.id)),
    deedDone.listener(({ member, kind, subject }) => countDeed(member, kind, subject)),
  ],

  sweep: recheckBadges,
};
