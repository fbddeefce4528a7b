import type { RouteObject } from '@brushwork/shared/platform';

export const setUpRoutes: RouteObject[] = [];

export const newPromotionRoutes: RouteObject[] = [];
