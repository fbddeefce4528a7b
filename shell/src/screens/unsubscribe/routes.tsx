import { UNSUBSCRIBE_FAILURE } from '@brushwork/contracts/subscriptions';
import {
  Navigate,
  type RouteObject,
  usePageTitle,
  useParams,
  useSearchParams,
} from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ConfirmUnsubscribe } from './confirm-unsubscribe';
import { RequestLink } from './request-link';

function UnsubscribeScreen(): ReactElement {
  usePageTitle('Unsubscribe');
  const [query] = useSearchParams();
  const token = query.get('token');
  // A plus sign that was not escaped is read as a space, which no address has.
  const email = query.get('email')?.trim().replaceAll(' ', '+');

  return (
    <Page width="narrow" title="Unsubscribe">
      {token ? (
        <ConfirmUnsubscribe key={token} token={token} />
      ) : (
        <RequestLink email={email} failure={email ? undefined : UNSUBSCRIBE_FAILURE} />
      )}
    </Page>
  );
}

function ForwardAddress(): ReactElement {
  const { email = '' } = useParams();
  return <Navigate to={`/unsubscribe?${new URLSearchParams({ email })}`} replace />;
}

export const routes: RouteObject[] = [
  { index: true, Component: UnsubscribeScreen },
  { path: ':email', Component: ForwardAddress },
];
