import {
  Navigate,
  Outlet,
  type RouteObject,
  useSearchParams,
  useUser,
} from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { PersonalScreen } from './personal-screen';
import { PreferencesScreen } from './preferences-screen';

/** A Master edits other people on the dashboard. For anybody else, `userId` means nothing. */
function WhoseSettings(): ReactElement {
  const { id, role } = useUser();
  const otherId = Number(useSearchParams()[0].get('userId'));
  const isOthers = role === 'Master' && otherId > 0 && otherId !== id;
  return isOthers ? <Navigate to={`/site/users/${otherId}`} replace /> : <Outlet />;
}

const tabs: RouteObject[] = [
  { index: true, element: <Navigate to="profile" replace /> },
  { path: 'profile', Component: PersonalScreen },
  { path: 'email', Component: PreferencesScreen },
  { path: 'dashboard', element: <Navigate to="../profile" replace /> },
];

export const routes: RouteObject[] = [{ Component: WhoseSettings, children: tabs }];
