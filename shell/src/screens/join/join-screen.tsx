import {
  ApiError,
  errorMessage,
  usePromotion,
  useQuery,
  useSearchParams,
} from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import { DoorClosed } from 'lucide-react';
import type { ReactElement } from 'react';
import { locationsQuery, registrationQuery } from '../../accounts/api';
import { MessagePage } from '../../accounts/message-page';
import { api } from '../../sign-on/api';
import { Problem, reasonFor } from '../sign-on/notices';
import { JoinForm } from './join-form';

/** Registration for someone whom a provider has just vouched for. */
export function JoinScreen(): ReactElement {
  const promotion = usePromotion();
  const [query] = useSearchParams();
  const state = useQuery(registrationQuery(promotion.id));
  const locations = useQuery(locationsQuery(promotion));
  const newcomer = useQuery({
    queryKey: ['shell', 'newcomer'],
    queryFn: async ({ signal }) => (await api('GET /api/sso/registration', { signal })).data,
  });

  if (newcomer.error instanceof ApiError && newcomer.error.status === 404) {
    return <Problem reason={reasonFor('expired')} redirect={query.get('redirect')} />;
  }
  if (state.data && !state.data.can_register) {
    return (
      <MessagePage icon={<DoorClosed />} title="You can't register just now">
        <p>{state.data.message} Your coordinator can tell you more.</p>
      </MessagePage>
    );
  }
  if (!state.data || !locations.data || !newcomer.data) {
    const failed = [state, locations, newcomer].filter(({ error }) => error);
    if (failed.length === 0) return <LoadingState />;
    return (
      <ErrorState
        message={errorMessage(failed[0]?.error)}
        onRetry={() => failed.map(({ refetch }) => refetch())}
      />
    );
  }
  return (
    <JoinForm
      promotion={promotion}
      state={state.data}
      locations={locations.data}
      known={newcomer.data}
    />
  );
}
