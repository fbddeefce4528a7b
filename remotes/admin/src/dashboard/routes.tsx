import { Navigate, type RouteObject, useParams } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { eligibilityTabRoutes } from '../eligibility/routes';
import { lazyScreen } from '../kit/lazy-screen';
import { oneTimeMailRoutes } from '../mail/routes';
import { reportRoutes } from '../reports/routes';
import { statsRoutes } from '../stats/routes';
import { teamRoutes } from '../teams/routes';
import { DashboardFrame } from './dashboard-frame';
import { DASHBOARD_PATH } from './tabs';

function ReportsOfPromotion(): ReactElement {
  const { promotionId } = useParams();
  return <Navigate to={`${DASHBOARD_PATH}/reports?promotion_id=${promotionId}`} replace />;
}

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to={DASHBOARD_PATH} replace /> },
  { path: 'dashboard/promotions/:promotionId/reports', Component: ReportsOfPromotion },
  {
    path: 'dashboard',
    Component: DashboardFrame,
    children: [
      ...statsRoutes,
      ...reportRoutes,
      lazyScreen('export_gallery', () => import('../gallery/gallery-screen'), 'GalleryScreen'),
      lazyScreen(
        'participants',
        () => import('../participants/participants-screen'),
        'ParticipantsScreen',
      ),
      lazyScreen(
        'participants/requests',
        () => import('../participants/requests-screen'),
        'RequestsScreen',
      ),
      ...teamRoutes,
      lazyScreen('promotional_tools', () => import('../notices/tools-screen'), 'ToolsScreen'),
      { path: 'promotional_tools/email', children: oneTimeMailRoutes },
      lazyScreen('flagged_posts', () => import('../moderation/flagged-screen'), 'FlaggedScreen'),
      ...eligibilityTabRoutes,
    ],
  },
];
