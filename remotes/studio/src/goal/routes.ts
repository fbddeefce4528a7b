import type { RouteObject } from '@brushwork/shared/platform';
import { GoalScreen } from './goal-screen';

export const routes: RouteObject[] = [{ index: true, Component: GoalScreen }];
