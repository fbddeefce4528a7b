import { getSession, queryClient, type RouteObject } from '@brushwork/shared/platform';
import { welcomeQuery } from './queries';
import { WelcomeScreen } from './welcome-screen';

const MAX_WAIT_MS = 1500;

/** The page comes whole, so nothing moves under a finger. But sign-in never waits long for text. */
async function loader(): Promise<null> {
  await Promise.race([
    queryClient.prefetchQuery(welcomeQuery(getSession().promotion?.id)),
    new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS)),
  ]);
  return null;
}

export const routes: RouteObject[] = [{ index: true, loader, Component: WelcomeScreen }];
