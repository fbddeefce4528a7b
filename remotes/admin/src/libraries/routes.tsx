import type { RouteObject } from '@brushwork/shared/platform';

export const libraryRoutes: RouteObject[] = [];
