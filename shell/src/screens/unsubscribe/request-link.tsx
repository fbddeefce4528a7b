import type { SubscriptionRoutes } from '@brushwork/contracts/api/subscriptions';
import { createApi } from '@brushwork/shared/platform';
import { Alert, Card, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';

const api = createApi<SubscriptionRoutes>();

interface Props {
  email?: string;
  /** Why the link that the visitor followed did not work. */
  failure?: string;
}

/** Anyone can type an address, so only a link that is sent to it can unsubscribe it. */
export function RequestLink({ email = '', failure }: Props): ReactElement {
  const form = useForm({
    initial: { email },
    required: ['email'],
    failureMessage: 'Could not send the link.',
    submit: (body) => api('POST /api/unsubscribe/link', { body }),
  });

  if (form.status === 'saved') {
    return (
      <Alert kind="success" title="Check your inbox">
        If {form.values.email} has an account here, a link to unsubscribe is on its way.
      </Alert>
    );
  }
  return (
    <>
      {failure && (
        <Alert kind="error" title={failure}>
          The link is incomplete, or is no longer valid.
        </Alert>
      )}
      <Card>
        <Form form={form}>
          <p>To be sure that the address is yours, we will send it a link to unsubscribe.</p>
          <TextField label="Email" type="email" autoComplete="email" {...form.text('email')} />
          <FormActions form={form} label="Send me a link" leadsOn />
        </Form>
      </Card>
    </>
  );
}
