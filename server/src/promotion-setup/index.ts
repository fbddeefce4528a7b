import { promotionListRoutes } from '@brushwork/contracts/api/promotion-list';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { listPromotions } from './list';

export const promotionSetupDomain: Domain = {
  routes: implement(promotionListRoutes, { 'GET /api/promotions': listPromotions }),
};
