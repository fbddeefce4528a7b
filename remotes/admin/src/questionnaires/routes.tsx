import type { RouteObject } from '@brushwork/shared/platform';

export const questionnaireRoutes: RouteObject[] = [];
