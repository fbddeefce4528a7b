import type { RouteObject } from '@brushwork/shared/platform';
import { DevicesScreen } from './devices-screen';

export const routes: RouteObject[] = [{ index: true, Component: DevicesScreen }];
