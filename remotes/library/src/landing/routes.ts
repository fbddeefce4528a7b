import type { RouteObject } from '@brushwork/shared/platform';
import { LandingScreen } from './landing-screen';

export const routes: RouteObject[] = [{ index: true, Component: LandingScreen }];
