import type { RouteObject } from '@brushwork/shared/platform';
import { LeaderboardScreen } from './leaderboard-screen';

export const routes: RouteObject[] = [{ path: ':board?', Component: LeaderboardScreen }];
