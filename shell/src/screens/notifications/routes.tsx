import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { NotificationsScreen } from './notifications-screen';

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="unread" replace /> },
  { path: 'unread', element: <NotificationsScreen filter="unread" /> },
  { path: 'all', element: <NotificationsScreen filter="all" /> },
];
