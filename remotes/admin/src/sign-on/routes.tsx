import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const signOnRoutes: RouteObject[] = [
  lazyScreen('ssoextra', () => import('./extras-screen'), 'ExtrasScreen'),
];
