import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const auditRoutes: RouteObject[] = [
  lazyScreen('audit', () => import('./audit-screen'), 'AuditScreen'),
];
