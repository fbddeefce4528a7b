import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

function rosterRoutes(records: string, files: string): RouteObject[] {
  return [
    lazyScreen(records, () => import('./records-screen'), 'RecordsScreen'),
    lazyScreen('eligibility/:eligId/create', () => import('./record-screen'), 'NewRecordScreen'),
    lazyScreen('eligibility/:eligId/edit', () => import('./record-screen'), 'EditRecordScreen'),
    lazyScreen(files, () => import('./files/files-screen'), 'FilesScreen'),
    lazyScreen(`${files}/:fileId`, () => import('./files/file-screen'), 'FileScreen'),
  ];
}

export const eligibilityRoutes: RouteObject[] = rosterRoutes('eligibilities', 'eligibilityfiles');

export const eligibilityTabRoutes: RouteObject[] = rosterRoutes('eligibility', 'eligibility/files');
