import { promotionListRoutes } from '@brushwork/contracts/api/promotion-list';
import {
  type PromotionSettings,
  promotionSetupRoutes,
} from '@brushwork/contracts/api/promotion-setup';
import { noteForAudit } from '../audit/record';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { clearCaches } from '../platform/cache';
import { promotionOrigin } from '../promotions/hosts';
import { defaultPromotion, storedPromotion } from '../promotions/queries';
import { subdomainProblem } from './addresses';
import { usableCollections } from './check-settings';
import { listCoordinators } from './coordinators';
import { copyPromotion } from './copy';
import { listPromotions } from './list';
import { addPromotion, changePromotion } from './save';
import { settingsOf } from './settings';

function saved(data: PromotionSettings): { data: PromotionSettings } {
  noteForAudit({ about: data.name, promotion_id: data.id });
  return { data };
}

export const promotionSetupDomain: Domain = {
  routes: [
    ...implement(promotionListRoutes, { 'GET /api/promotions': listPromotions }),
    ...implement(promotionSetupRoutes, {
      'GET /api/promotions/default': async () => ({
        data: await settingsOf((await defaultPromotion()).id),
      }),
      'GET /api/promotions/{id}/settings': async ({ params }) => ({
        data: await settingsOf(params.id),
      }),
      'GET /api/promotions/{id}/coordinators': async ({ params }) => ({
        data: await listCoordinators(await storedPromotion(params.id)),
      }),
      'GET /api/promotions/collection_choices': async () => ({ data: await usableCollections() }),
      'GET /api/promotions/address': async ({ query }) => {
        const subdomain = query.subdomain.trim().toLowerCase();
        const problem = (await subdomainProblem(subdomain)) ?? null;
        return {
          data: { problem, url: problem ? null : promotionOrigin({ subdomain, domain: null }) },
        };
      },
      'POST /api/promotions': async ({ body, user }) => saved(await addPromotion(body, user.id)),
      'PUT /api/promotions/{id}': async ({ params, body, user }) =>
        saved(await changePromotion(params.id, body, user.id)),
      'POST /api/promotions/{id}/make_parent': async ({ params, user }) =>
        saved(await changePromotion(params.id, { is_parent: true }, user.id)),
      'POST /api/promotions/copy': async ({ body }) => saved(await copyPromotion(body)),
      'GET /api/promotions/clear_cache': async () => {
        clearCaches();
        return { data: null };
      },
    }),
  ],
};
