import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const reportRoutes: RouteObject[] = [
  lazyScreen('reports', () => import('./reports-screen'), 'ReportsScreen'),
  lazyScreen('reports/new', () => import('./report-screen'), 'NewReportScreen'),
  lazyScreen('reports/:reportId', () => import('./report-screen'), 'SavedReportScreen'),
];
