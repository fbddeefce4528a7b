import { Navigate, Outlet, type RouteObject } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import { auditRoutes } from '../audit/routes';
import { outboxRoutes } from '../mail/routes';
import { recipeRoutes } from '../recipes/routes';
import { remoteRoutes } from '../remotes/routes';
import { staffRoutes } from '../users/routes';
import { type MenuGroups, SideMenu } from './side-menu';

const SITE_MENU: MenuGroups = {
  'All promotions': [
    { label: 'Staff', path: 'staff' },
    { label: 'Recipes', path: 'recipes' },
  ],
  Operations: [
    { label: 'Audit log', path: 'audit' },
    { label: 'Outbox', path: 'outbox' },
    { label: 'Remotes', path: 'remotes' },
  ],
};

export const routes: RouteObject[] = [
  {
    element: (
      <Page>
        <SideMenu label="Site" base="/site" groups={SITE_MENU}>
          <Outlet />
        </SideMenu>
      </Page>
    ),
    children: [
      { index: true, element: <Navigate to="staff" replace /> },
      ...staffRoutes,
      ...recipeRoutes,
      ...auditRoutes,
      ...outboxRoutes,
      ...remoteRoutes,
    ],
  },
];
