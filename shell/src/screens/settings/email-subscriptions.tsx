import type { SubscriptionRoutes } from '@brushwork/contracts/api/subscriptions';
import {
  changeSubscription,
  MAIL_CHOICES,
  type Subscription,
} from '@brushwork/contracts/subscriptions';
import {
  createApi,
  errorMessage,
  useMutation,
  usePromotion,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import { Alert, Button, Checkbox, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { SaveStatus } from '@brushwork/shared/ui/forms';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { topicsOf } from '../../subscriptions/topics';
import styles from './email-subscriptions.module.css';
import { Section } from './section';

const api = createApi<SubscriptionRoutes>();

const SAVE_STATES = {
  idle: 'editing',
  error: 'editing',
  pending: 'saving',
  success: 'saved',
} as const;

/** Each tick is saved at once. One that could not be saved stays as it is, with a way to try again. */
function Choices({ initial }: { initial: Subscription }): ReactElement {
  const { id } = useUser();
  const topics = topicsOf(usePromotion());
  const [ticks, setTicks] = useState(initial);
  const save = useMutation({
    mutationFn: (body: Subscription) =>
      api('PUT /api/users/{id}/subscription', { params: { id }, body }),
    // One scope sends them in order, so the last tick is the one that stands.
    scope: { id: 'subscription' },
  });

  function tick(field: keyof Subscription): ComponentProps<'input'> {
    return {
      name: field,
      checked: ticks[field],
      onChange({ target }) {
        const next = changeSubscription(ticks, { [field]: target.checked });
        setTicks(next);
        save.mutate(next);
      },
    };
  }

  return (
    <>
      <div className={styles.choices}>
        {MAIL_CHOICES.filter((choice) => topics[choice].isOffered).map((choice) => (
          <Checkbox
            key={choice}
            label={topics[choice].label}
            hint={topics[choice].hint}
            {...tick(choice)}
          />
        ))}
      </div>
      <Checkbox
        label="Unsubscribe from all"
        hint="Also stops announcements. Password resets and other security mail still arrive."
        className={styles.all}
        {...tick('email_unsubscribe_all')}
      />
      {save.error && (
        <Alert kind="error">
          {errorMessage(save.error, 'Could not save changes.')}{' '}
          <Button variant="quiet" onClick={() => save.mutate(ticks)}>
            Retry
          </Button>
        </Alert>
      )}
      <SaveStatus status={SAVE_STATES[save.status]} />
    </>
  );
}

export function EmailSubscriptions(): ReactElement {
  const { id, email } = useUser();
  const { data, error, refetch } = useQuery({
    queryKey: ['shell', 'subscription'],
    queryFn: ({ signal }) => api('GET /api/users/{id}/subscription', { params: { id }, signal }),
    // A link in a message may have changed it since, so no copy is kept.
    gcTime: 0,
  });

  return (
    <Section title="E-mail subscriptions" lead={`Choose what we send to ${email}.`}>
      {data?.meta.email_verified === false && (
        <Alert>Daily tips and reminders start once you have verified your address.</Alert>
      )}
      {!data && !error && <LoadingState />}
      {!data && error && <ErrorState message={errorMessage(error)} onRetry={refetch} />}
      {data && <Choices initial={data.data} />}
    </Section>
  );
}
