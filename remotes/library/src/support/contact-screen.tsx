import type { Session } from '@brushwork/contracts/api/sessions';
import type { ContactRequest } from '@brushwork/contracts/api/support';
import { SUPPORT_LIMITS } from '@brushwork/contracts/library';
import { usePageTitle, useSession } from '@brushwork/shared/platform';
import { Button, Card, Dialog, TextArea, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { api } from '../api';
import styles from './support.module.css';

function knownDetails({ user, promotion }: Session): ContactRequest {
  return {
    first_name: user?.profile.first_name ?? '',
    last_name: user?.profile.last_name ?? '',
    organization: (user && promotion?.organization.name) ?? '',
    email: user?.email ?? '',
    message: '',
  };
}

export function ContactScreen(): ReactElement {
  usePageTitle('Contact Us');
  const session = useSession();
  const form = useForm({
    initial: knownDetails(session),
    required: ['first_name', 'last_name', 'organization', 'email', 'message'],
    submit: (body) => api('POST /api/contact_requests', { body }),
    failureMessage: 'Could not send message.',
  });
  const startAnother = (): void => form.set({ message: '' });

  return (
    <Card className={styles.contact}>
      <Form form={form}>
        <p className={styles.note}>
          Your message goes to the people who run {session.promotion ? 'your program' : 'this site'}
          , who answer by email.
        </p>
        <div className={styles.sender}>
          <TextField label="First name" autoComplete="given-name" {...form.text('first_name')} />
          <TextField label="Last name" autoComplete="family-name" {...form.text('last_name')} />
          <TextField
            label="Organization"
            autoComplete="organization"
            {...form.text('organization')}
          />
          <TextField label="Email" type="email" autoComplete="email" {...form.text('email')} />
        </div>
        <TextArea
          label="Message"
          rows={6}
          maxLength={SUPPORT_LIMITS.messageLength}
          {...form.text('message')}
        />
        <FormActions form={form} label="Send message" leadsOn />
      </Form>
      <Dialog
        open={form.status === 'saved'}
        size="small"
        title="Submitted"
        footer={
          <Button data-autofocus onClick={startAnother}>
            OK
          </Button>
        }
        onClose={startAnother}
      >
        <p>Thank you. Message sent successfully.</p>
      </Dialog>
    </Card>
  );
}
