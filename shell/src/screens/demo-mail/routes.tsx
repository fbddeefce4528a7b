import type { DemoRoutes, SentMail } from '@brushwork/contracts/api/demo';
import {
  createApi,
  errorMessage,
  type RouteObject,
  usePageTitle,
  useQuery,
} from '@brushwork/shared/platform';
import {
  Button,
  Card,
  EmptyState,
  ErrorState,
  LinkedText,
  LoadingState,
  Page,
} from '@brushwork/shared/ui';
import { Mail, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './demo-mail.module.css';

const api = createApi<DemoRoutes>();
const sentAt = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** Shows the plain-text part: the HTML part's inline styles would break the security policy. */
function Message({ mail }: { mail: SentMail }): ReactElement {
  return (
    <Card as="li" className={styles.message}>
      <details>
        <summary>
          <strong>{mail.subject}</strong>
          <span>
            To {mail.to} · {sentAt.format(new Date(mail.created_at))}
          </span>
        </summary>
        <p>
          <LinkedText text={mail.text} />
        </p>
      </details>
    </Card>
  );
}

function SentMailScreen(): ReactElement {
  usePageTitle('Sent Mail');
  const { data, error, isPending, isFetching, refetch } = useQuery({
    queryKey: ['shell', 'sent-mail'],
    queryFn: async ({ signal }) => (await api('GET /api/demo/mail', { signal })).data,
    staleTime: 0,
  });
  const refresh = (
    <Button variant="secondary" icon={<RotateCw />} busy={isFetching} onClick={() => refetch()}>
      Refresh
    </Button>
  );
  return (
    <Page
      width="medium"
      title="Sent Mail"
      lead="What this demo has sent, newest first."
      actions={refresh}
    >
      {isPending && <LoadingState />}
      {error && <ErrorState message={errorMessage(error)} onRetry={refetch} />}
      {data?.length === 0 && <EmptyState title="No mail has been sent yet" icon={<Mail />} />}
      <ul className={styles.messages}>
        {data?.map((mail) => (
          <Message key={mail.id} mail={mail} />
        ))}
      </ul>
    </Page>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: SentMailScreen }];
