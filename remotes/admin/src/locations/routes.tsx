import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const locationRoutes: RouteObject[] = [
  { path: 'locations', element: <Navigate to="view" replace /> },
  lazyScreen('locations/view', () => import('./locations-screen'), 'LocationsScreen'),
  lazyScreen('locations/settings', () => import('./settings-screen'), 'LocationSettingsScreen'),
];
