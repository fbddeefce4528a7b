import { promotionRoutes } from '@brushwork/contracts/api/promotions';
import { PROMOTION_FLAGS } from '@brushwork/contracts/flags';
import type { Tag } from '@brushwork/contracts/tags';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { config } from '../platform/config';
import { notFound } from '../platform/errors';
import { tagsThatHold } from '../sessions/tags';
import { isClosedTo } from './clock';
import { presentPromotion } from './present';
import { previewBanners } from './preview';
import { findPromotion, promotionById } from './queries';
import { reaches } from './reach';

async function promotionTags({ host, promotion, user, isPilot }: Visitor): Promise<Tag[]> {
  const state = promotion && (await presentPromotion(promotion, user));
  return [
    ...tagsThatHold({
      PromotionHost: host === 'promotion',
      DashboardHost: host === 'dashboard',
      Demo: config().demo,
      Launched: state?.has_launched || isPilot,
      Prestart: state && !state.has_started,
      PromotionStarted: state?.has_started,
      PromotionEnded: state?.has_ended,
      LoggingEnded: state?.has_logging_ended,
      Disabled: promotion && isClosedTo(user, promotion),
    }),
    ...PROMOTION_FLAGS.filter((flag) => promotion?.flags[flag]),
  ];
}

export const promotionsDomain: Domain = {
  routes: implement(promotionRoutes, {
    'GET /api/promotions/current': async ({ promotion, user }) => {
      if (!promotion) throw notFound('Promotion');
      return { data: await presentPromotion(promotion, user) };
    },
    'GET /api/promotions/{id}': async ({ params, user }) => ({
      data: await presentPromotion(await promotionById(params.id), user),
    }),
  }),

  guards: {
    promotion: guard('Promotion', async (id, { promotion, user }) => {
      if (promotion) return id === promotion.id;
      if (!user) return false;
      const named = await findPromotion(id);
      return named !== undefined && reaches(user, named);
    }),
  },

  sessionFacts: async (visitor) => ({
    tags: await promotionTags(visitor),
    banners: previewBanners(),
  }),
};
