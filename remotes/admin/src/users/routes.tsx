import type { RouteObject } from '@brushwork/shared/platform';

export const userRoutes: RouteObject[] = [];

export const staffRoutes: RouteObject[] = [];
