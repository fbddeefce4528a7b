import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const remoteRoutes: RouteObject[] = [
  lazyScreen('remotes', () => import('./remotes-screen'), 'RemotesScreen'),
  lazyScreen('remotes/:name', () => import('./remote-screen'), 'RemoteScreen'),
];
