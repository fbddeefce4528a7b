import type { Session } from '@brushwork/contracts/api/sessions';
import type { ContactRequest } from '@brushwork/contracts/api/support';
import { SUPPORT_LIMITS } from '@brushwork/contracts/library';
import { LIMITS } from '@brushwork/contracts/limits';
import {
  ApiError,
  errorMessage,
  useMutation,
  usePageTitle,
  useSession,
} from '@brushwork/shared/platform';
import { Alert, Button, Card, Dialog, TextArea, TextField } from '@brushwork/shared/ui';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { api } from '../api';
import styles from './support.module.css';

const { nameLength, messageLength } = SUPPORT_LIMITS;

const SENDER_FIELDS = [
  { name: 'first_name', label: 'First name', autoComplete: 'given-name', maxLength: nameLength },
  { name: 'last_name', label: 'Last name', autoComplete: 'family-name', maxLength: nameLength },
  {
    name: 'organization',
    label: 'Organisation',
    autoComplete: 'organization',
    maxLength: nameLength,
  },
  {
    name: 'email',
    label: 'Email',
    type: 'email',
    autoComplete: 'email',
    maxLength: LIMITS.emailLength,
  },
] as const;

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
  const form = useRef<HTMLFormElement>(null);
  const [request, setRequest] = useState(() => knownDetails(session));
  const send = useMutation({
    mutationFn: (body: ContactRequest) => api('POST /api/contact_requests', { body }),
    onSuccess: () => setRequest((sent) => ({ ...sent, message: '' })),
  });
  const problems = send.error instanceof ApiError ? send.error.fields : {};

  useEffect(() => {
    if (send.error) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [send.error]);

  const bind = (name: keyof ContactRequest) => ({
    required: true,
    value: request[name],
    // A field's problem goes as soon as the field is changed.
    error: request[name] === send.variables?.[name] ? problems[name] : undefined,
    onChange: ({ target }: { target: { value: string } }) =>
      setRequest((typed) => ({ ...typed, [name]: target.value })),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!send.isPending) send.mutate(request);
  }

  return (
    <Card>
      <form ref={form} className={styles.form} noValidate onSubmit={submit}>
        <p className={styles.note}>
          Your message goes to the people who run {session.promotion ? 'your program' : 'this site'}
          , who answer by email. Every field is required.
        </p>
        <div className={styles.sender}>
          {SENDER_FIELDS.map((field) => (
            <TextField key={field.name} {...field} {...bind(field.name)} />
          ))}
        </div>
        <TextArea label="Message" rows={6} maxLength={messageLength} {...bind('message')} />
        {send.error && Object.keys(problems).length === 0 && (
          <Alert kind="error" title="Could not send message.">
            {errorMessage(send.error, 'Please try again.')}
          </Alert>
        )}
        <Button type="submit" busy={send.isPending}>
          Send message
        </Button>
      </form>
      <Dialog
        open={send.isSuccess}
        size="small"
        title="Submitted"
        footer={
          <Button data-autofocus onClick={send.reset}>
            OK
          </Button>
        }
        onClose={send.reset}
      >
        <p>Thank you. Message sent successfully.</p>
      </Dialog>
    </Card>
  );
}
