import type { RouteObject } from '@brushwork/shared/platform';
import { JoinScreen } from './join-screen';

export const routes: RouteObject[] = [{ index: true, Component: JoinScreen }];
