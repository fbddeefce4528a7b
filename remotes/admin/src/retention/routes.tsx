import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const retentionRoutes: RouteObject[] = [
  lazyScreen('retention', () => import('./retention-screen'), 'RetentionScreen'),
];
