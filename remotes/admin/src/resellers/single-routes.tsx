import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { ResellerScreen } from './reseller-screen';

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="/resellers" replace /> },
  ...[':id', ':id/create', ':id/edit'].map((path) => ({ path, Component: ResellerScreen })),
];
