import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { OrganizationScreen } from './organization-screen';

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="/organizations" replace /> },
  ...[':id', ':id/create', ':id/edit'].map((path) => ({ path, Component: OrganizationScreen })),
];
