import type { RouteObject } from '@brushwork/shared/platform';
import { MyStatsScreen } from './my-stats-screen';

export const routes: RouteObject[] = [{ index: true, Component: MyStatsScreen }];
