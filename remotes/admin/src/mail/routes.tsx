import type { RouteObject } from '@brushwork/shared/platform';

export const mailRoutes: RouteObject[] = [];

export const oneTimeMailRoutes: RouteObject[] = [];

export const outboxRoutes: RouteObject[] = [];
