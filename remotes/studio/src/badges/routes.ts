import type { RouteObject } from '@brushwork/shared/platform';
import { BadgesScreen } from './badges-screen';

export const routes: RouteObject[] = [{ index: true, Component: BadgesScreen }];
