import type { SessionLinkRoutes } from '@brushwork/contracts/api/session-links';
import { createApi, errorMessage, type RouteObject, useSession } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useCallOnArrival } from '../../accounts/use-call-on-arrival';
import { internalAddress } from '../../routing/addresses';

const api = createApi<SessionLinkRoutes>();

async function handOver(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const body = {
    path: internalAddress(query.get('to')),
    promotion_id: Number(query.get('promotion_id')) || undefined,
  };
  location.replace((await api('POST /api/session_links', { body })).data.url);
}

/** Carries someone, signed in, from a promotion's site to the dashboard or the other way. */
function HandoverScreen(): ReactElement {
  const place = useSession().host === 'dashboard' ? 'the program' : 'the dashboard';
  const { error, retry } = useCallOnArrival(handOver);
  if (!error) return <LoadingState label={`Opening ${place}…`} />;
  return (
    <ErrorState title={`Could not open ${place}`} message={errorMessage(error)} onRetry={retry} />
  );
}

export const routes: RouteObject[] = [{ index: true, Component: HandoverScreen }];
