import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { categoryRoute } from '../content/routes';
import { lazyScreen } from '../kit/lazy-screen';

/** Mounted both in a promotion's set-up and on the dashboard, so its links are relative. */
export const oneTimeMailRoutes: RouteObject[] = [
  lazyScreen('', () => import('./mailing-queue'), 'MailingQueueScreen'),
  lazyScreen('create', () => import('./compose-screens'), 'CreateMailingScreen'),
  lazyScreen('edit/:mailingId', () => import('./compose-screens'), 'EditMailingScreen'),
  { path: 'queue', element: <Navigate to=".." replace /> },
];

export const mailRoutes: RouteObject[] = [
  { path: 'one_time_email', children: oneTimeMailRoutes },
  categoryRoute('email_templates', 'emails'),
  lazyScreen('test_email', () => import('./test-mail-screen'), 'TestMailScreen'),
];

export const outboxRoutes: RouteObject[] = [
  lazyScreen('outbox', () => import('./outbox-screen'), 'OutboxScreen'),
];
