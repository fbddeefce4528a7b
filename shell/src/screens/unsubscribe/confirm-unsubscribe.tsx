import type { SubscriptionRoutes } from '@brushwork/contracts/api/subscriptions';
import { UNSUBSCRIBE_FAILURE } from '@brushwork/contracts/subscriptions';
import {
  ApiError,
  createApi,
  errorMessage,
  Link,
  useMutation,
  useQuery,
  useQueryClient,
  useSession,
} from '@brushwork/shared/platform';
import { Alert, Button, Card, ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { topicsOf } from '../../subscriptions/topics';
import { RequestLink } from './request-link';
import styles from './unsubscribe.module.css';

const api = createApi<SubscriptionRoutes>();

/** Opening the page changes nothing, because mail scanners open every link. */
export function ConfirmUnsubscribe({ token }: { token: string }): ReactElement {
  const { promotion, tags } = useSession();
  const queryClient = useQueryClient();
  const queryKey = ['shell', 'unsubscribe', token];
  const link = useQuery({
    queryKey,
    queryFn: ({ signal }) => api('GET /api/unsubscribe/link', { query: { token }, signal }),
  });
  const stop = useMutation({
    mutationFn: (scope: 'topic' | 'all') =>
      api('POST /api/unsubscribe', { query: { token, scope } }),
    onSuccess: (answer) => queryClient.setQueryData(queryKey, answer),
  });

  if (link.isPending) return <LoadingState />;
  if (link.error instanceof ApiError && link.error.status === 422) {
    return <RequestLink failure={UNSUBSCRIBE_FAILURE} />;
  }
  if (!link.data) {
    const message = errorMessage(link.error, UNSUBSCRIBE_FAILURE);
    return <ErrorState message={message} onRetry={link.refetch} />;
  }

  const { email, topic, subscription } = link.data.data;
  const choice = topic === 'announcements' ? undefined : topic;
  const kind = promotion && choice ? topicsOf(promotion)[choice].label.toLowerCase() : undefined;
  const isAllOff = subscription.email_unsubscribe_all;
  const isOff = isAllOff || (choice !== undefined && !subscription[choice]);
  const isStopping = (scope: string): boolean => stop.isPending && stop.variables === scope;

  return (
    <Card className={styles.card}>
      {isOff ? (
        <Alert kind="success" title="You have been unsubscribed.">
          {isAllOff
            ? `${email} will get only security mail, such as a password reset.`
            : `${email} will get no more ${kind ?? 'messages of this kind'}.`}
        </Alert>
      ) : (
        <p>
          Stop sending {kind ?? 'e-mails'} to <strong>{email}</strong>? Your account stays as it is.
        </p>
      )}
      {stop.error && <Alert kind="error">{errorMessage(stop.error, UNSUBSCRIBE_FAILURE)}</Alert>}
      {!isOff && (
        <Button busy={isStopping('topic')} onClick={() => stop.mutate('topic')}>
          Unsubscribe
        </Button>
      )}
      {choice && !isAllOff && (
        <Button variant="secondary" busy={isStopping('all')} onClick={() => stop.mutate('all')}>
          Stop all e-mails
        </Button>
      )}
      {!tags.includes('Disabled') && (
        <p className={styles.aside}>
          You can change this at any time in your <Link to="/settings/email">preferences</Link>.
        </p>
      )}
    </Card>
  );
}
