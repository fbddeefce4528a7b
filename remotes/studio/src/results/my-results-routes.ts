import type { RouteObject } from '@brushwork/shared/platform';
import { MyResultsScreen } from './my-results-screen';

export const routes: RouteObject[] = [{ index: true, Component: MyResultsScreen }];
