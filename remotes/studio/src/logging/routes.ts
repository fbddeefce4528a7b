import type { RouteObject } from '@brushwork/shared/platform';
import { LoggingScreen } from './logging-screen';

// One route for every week keeps the screen mounted, and with it any unsaved notes.
export const routes: RouteObject[] = [{ path: ':week?', Component: LoggingScreen }];
