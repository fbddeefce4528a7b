import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const thresholdRoutes: RouteObject[] = [
  lazyScreen('point_thresholds', () => import('./thresholds-screen'), 'ThresholdsScreen'),
  lazyScreen('point_thresholds/new', () => import('./threshold-screen'), 'NewThresholdScreen'),
  lazyScreen(
    'point_thresholds/:pointThresholdId',
    () => import('./threshold-screen'),
    'ThresholdScreen',
  ),
];
