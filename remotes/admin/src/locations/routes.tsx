import type { RouteObject } from '@brushwork/shared/platform';

export const locationRoutes: RouteObject[] = [];
