import { Alert, Button, Dialog } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import styles from '../../accounts/accounts.module.css';
import { api } from '../../accounts/api';
import { EmailField } from '../../accounts/email-field';
import { knownEmail } from '../../accounts/known-email';
import { useBackToWelcome } from './use-back-to-welcome';

export function ForgotDialog(): ReactElement {
  const back = useBackToWelcome();
  const form = useForm({
    initial: { email: knownEmail() },
    required: ['email'],
    failureMessage: 'Could not send the link.',
    submit: (body) => api('POST /api/users/forgot', { body }),
  });

  return (
    <Dialog open size="small" title="Forgot your password?" onClose={back.go}>
      {form.status === 'saved' ? (
        <div className={styles.stack}>
          <Alert kind="success" title="Check your email">
            If {form.values.email} has an account here, a reset link is on its way. It works for an
            hour.
          </Alert>
          <Button autoFocus onClick={back.go}>
            Done
          </Button>
        </div>
      ) : (
        <Form form={form}>
          <p>Give the address that you log in with, and we will send a link to choose a new one.</p>
          <EmailField data-autofocus {...form.text('email')} />
          <FormActions form={form} label="Send Reset Link" leadsOn />
        </Form>
      )}
    </Dialog>
  );
}
