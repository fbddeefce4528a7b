import { Navigate, type RouteObject, useParams } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { DASHBOARD_PATH } from '../dashboard/tabs';
import { lazyScreen } from '../kit/lazy-screen';

export const teamRoutes: RouteObject[] = [
  lazyScreen('teams', () => import('./teams-screen'), 'TeamsScreen'),
  lazyScreen('teams/:teamId', () => import('./team-screen'), 'ViewTeamScreen'),
  lazyScreen('teams/:teamId/edit', () => import('./team-screen'), 'ManageTeamScreen'),
];

function ToDashboard(): ReactElement {
  const { promotionId, teamId } = useParams();
  const to = `${DASHBOARD_PATH}/teams/${teamId}/edit?promotion_id=${promotionId}`;
  return <Navigate to={to} replace />;
}

/** A promotion's set-up has an address for a team too. */
export const teamForward: RouteObject = { path: 'teams/:teamId/edit', Component: ToDashboard };
