import type { RouteObject } from '@brushwork/shared/platform';

export const routes: RouteObject[] = [];
