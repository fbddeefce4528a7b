import type { RouteObject } from '@brushwork/shared/platform';
import { CertificateScreen } from '../certificate/certificate-screen';
import { FinaleScreen } from './finale-screen';

export const routes: RouteObject[] = [
  { index: true, Component: FinaleScreen },
  { path: 'certificate', Component: CertificateScreen },
];
