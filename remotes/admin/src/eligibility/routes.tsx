import type { RouteObject } from '@brushwork/shared/platform';

export const eligibilityRoutes: RouteObject[] = [];

export const eligibilityTabRoutes: RouteObject[] = [];
