import { Navigate, type RouteObject, useParams } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { DASHBOARD_PATH } from '../dashboard/tabs';
import { lazyScreen } from '../kit/lazy-screen';

export const statsRoutes: RouteObject[] = [
  lazyScreen('stats', () => import('./stats-screen'), 'StatsScreen'),
  lazyScreen('stats/eop', () => import('./end-of-program-screen'), 'EndOfProgramScreen'),
];

function ToDashboard(): ReactElement {
  const to = `${DASHBOARD_PATH}/stats/eop?promotion_id=${useParams().promotionId}`;
  return <Navigate to={to} replace />;
}

/** The report is on the dashboard, where its location can be chosen. */
export const endOfProgramRoutes: RouteObject[] = [{ path: 'eop', Component: ToDashboard }];
