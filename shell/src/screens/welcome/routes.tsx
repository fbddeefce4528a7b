import { getSession, queryClient, type RouteObject } from '@brushwork/shared/platform';
import { type LoaderFunctionArgs, replace } from 'react-router-dom';
import { registrationQuery, wordsQuery } from '../../accounts/api';
import { rememberEmail } from '../../accounts/known-email';
import { ForgotDialog } from './forgot-dialog';
import { PilotDialog } from './pilot-dialog';
import { WelcomeScreen } from './welcome-screen';

const MAX_WAIT_MS = 1500;

/** An invitation's link may carry the address. It is kept for the forms, and out of the history. */
function takeEmail(url: URL): void {
  const email = url.searchParams.get('email');
  if (email === null) return;
  // A plus sign that nobody encoded has been read as a space.
  rememberEmail(email.trim().replaceAll(' ', '+'));
  url.searchParams.delete('email');
  throw replace(url.pathname + url.search);
}

/** The page comes whole, so nothing moves under a finger. But sign-in never waits long for text. */
async function loader({ request }: LoaderFunctionArgs): Promise<null> {
  takeEmail(new URL(request.url));
  const { promotion, tags } = getSession();
  if (!promotion) return null;
  const isLaunched = tags.includes('Launched');
  await Promise.race([
    Promise.all([
      queryClient.prefetchQuery(wordsQuery(promotion.id, isLaunched ? 'welcome' : 'countdown')),
      isLaunched && queryClient.prefetchQuery(registrationQuery(promotion.id)),
    ]),
    new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS)),
  ]);
  return null;
}

export const routes: RouteObject[] = [
  {
    loader,
    Component: WelcomeScreen,
    children: [
      { index: true, element: null },
      { path: 'forgot', Component: ForgotDialog },
      { path: 'pilot-password', Component: PilotDialog },
    ],
  },
];
