import type { RouteObject } from '@brushwork/shared/platform';
import { OnboardingScreen } from './onboarding-screen';

export const routes: RouteObject[] = [
  { path: '*', Component: OnboardingScreen },
  { index: true, Component: OnboardingScreen },
];
