import type { SessionLinkRoutes } from '@brushwork/contracts/api/session-links';
import {
  ApiError,
  createApi,
  errorMessage,
  Link,
  type RouteObject,
} from '@brushwork/shared/platform';
import { buttonClass, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessagePage } from '../../accounts/message-page';
import { useCallOnArrival } from '../../accounts/use-call-on-arrival';
import { internalAddress } from '../../routing/addresses';

const api = createApi<SessionLinkRoutes>();

async function enter(): Promise<void> {
  const body = { token: location.hash.slice(1) };
  const { data } = await api('POST /api/session_links/redeem', { body });
  // A whole new page, since the link may have changed who is signed in.
  location.replace(internalAddress(data.path) ?? '/');
}

/** Where a one-use link leads. Fetching the page uses nothing up; its POST does. */
function EnterScreen(): ReactElement {
  const { error, retry } = useCallOnArrival(enter);
  if (!error) return <LoadingState label="Logging in…" />;
  if (!(error instanceof ApiError && error.fields.token)) {
    return (
      <ErrorState title="Could not log you in" message={errorMessage(error)} onRetry={retry} />
    );
  }
  return (
    <MessagePage icon={<Unlink />} title="This link no longer works">
      <p>It works once, for two minutes. Go back to where you came from to get a new one.</p>
      <Link to="/" className={buttonClass()}>
        Continue
      </Link>
    </MessagePage>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: EnterScreen }];
