import type { ConsentRoutes } from '@brushwork/contracts/api/consents';
import {
  createApi,
  errorMessage,
  type RouteObject,
  useMutation,
  useQuery,
  useQueryClient,
  useSession,
} from '@brushwork/shared/platform';
import { Alert, Button, ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ContentPage } from '../../content/content-page';
import { zoneOf } from '../../session/time-zone';

const api = createApi<ConsentRoutes>();
const queryKey = ['shell', 'opt-in'];

function OptInChoice(): ReactElement {
  const timeZone = zoneOf(useSession());
  const queryClient = useQueryClient();
  const consent = useQuery({
    queryKey,
    queryFn: ({ signal }) => api('GET /api/opt_in_participation', { signal }),
  });
  const change = useMutation({
    mutationFn: (isIn: boolean) =>
      isIn ? api('PUT /api/opt_in_participation') : api('DELETE /api/opt_in_participation'),
    onSuccess: (answer) => queryClient.setQueryData(queryKey, answer),
  });

  if (consent.isPending) return <LoadingState />;
  if (!consent.data) {
    return <ErrorState message={errorMessage(consent.error)} onRetry={consent.refetch} />;
  }
  const at = consent.data.data.opted_in_at;
  const day = at && new Date(at).toLocaleDateString('en-US', { dateStyle: 'long', timeZone });
  return (
    <>
      {day && <Alert kind="success">You opted in on {day}.</Alert>}
      {!day && change.isSuccess && <Alert>Your consent has been withdrawn.</Alert>}
      {change.error && (
        <Alert kind="error">{errorMessage(change.error, 'Could not save changes.')}</Alert>
      )}
      <div>
        <Button
          variant={day ? 'secondary' : 'primary'}
          busy={change.isPending}
          onClick={() => change.mutate(!day)}
        >
          {day ? 'Withdraw my consent' : 'Opt in'}
        </Button>
      </div>
    </>
  );
}

function OptInScreen(): ReactElement {
  const isParticipant = useSession().tags.includes('Participant');
  return (
    <ContentPage category="opt_in_participation" title="Opt-in for Participation">
      {isParticipant ? <OptInChoice /> : <Alert>Log in as a participant to opt in.</Alert>}
    </ContentPage>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: OptInScreen }];
