import type { RouteObject } from '@brushwork/shared/platform';
import { ResetScreen } from './reset-screen';

export const routes: RouteObject[] = [{ index: true, Component: ResetScreen }];
