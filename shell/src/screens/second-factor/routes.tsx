import type { RouteObject } from '@brushwork/shared/platform';
import { SecondFactorScreen } from './second-factor-screen';

export const routes: RouteObject[] = [{ index: true, Component: SecondFactorScreen }];
