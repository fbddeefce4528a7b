import type { RouteObject } from '@brushwork/shared/platform';
import { FeedbackScreen } from './feedback-screen';

export const routes: RouteObject[] = [{ index: true, Component: FeedbackScreen }];
