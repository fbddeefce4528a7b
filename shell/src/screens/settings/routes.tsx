import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { PersonalScreen } from './personal-screen';
import { PreferencesScreen } from './preferences-screen';

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="profile" replace /> },
  { path: 'profile', Component: PersonalScreen },
  { path: 'email', Component: PreferencesScreen },
];
