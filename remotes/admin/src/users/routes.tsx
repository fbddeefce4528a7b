import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

const tabs: RouteObject[] = [
  lazyScreen('', () => import('./settings-tab'), 'SettingsTab'),
  lazyScreen('account', () => import('./account-tab'), 'AccountTab'),
];

const userScreen = (path: string, children: RouteObject[]): RouteObject => ({
  path,
  lazy: async () => ({ Component: (await import('./user-screen')).UserScreen }),
  children,
});

export const userRoutes: RouteObject[] = [
  lazyScreen('users', () => import('./list-screens'), 'UsersScreen'),
  lazyScreen('user', () => import('./new-user-screen'), 'NewUserScreen'),
  userScreen('user/:userId', [
    ...tabs,
    lazyScreen('progress', () => import('./progress-tab'), 'ProgressTab'),
    lazyScreen('devices', () => import('./devices-tab'), 'DevicesTab'),
    // Opening an address must not start an impersonation, so this one leads to the button.
    { path: 'impersonate', element: <Navigate to=".." replace /> },
  ]),
];

export const staffRoutes: RouteObject[] = [
  lazyScreen('staff', () => import('./list-screens'), 'StaffScreen'),
  lazyScreen('staff/new', () => import('./new-user-screen'), 'NewStaffScreen'),
  userScreen('staff/:userId', tabs),
  // Leads on to the person's own address, for links that know only their id.
  userScreen('users/:userId', []),
];
