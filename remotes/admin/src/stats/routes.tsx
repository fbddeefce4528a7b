import type { RouteObject } from '@brushwork/shared/platform';

export const statsRoutes: RouteObject[] = [];

export const endOfProgramRoutes: RouteObject[] = [];
