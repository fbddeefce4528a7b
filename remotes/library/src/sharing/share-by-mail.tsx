import { LIBRARY_LIMITS } from '@brushwork/contracts/library';
import { ApiError, errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Alert, Button, Dialog, TextArea, TextField } from '@brushwork/shared/ui';
import { Link2, Mail } from 'lucide-react';
import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { api } from '../api';
import type { Shelf, ShelfItem } from '../shelf/shelf';
import styles from './share-by-mail.module.css';

export function ShareByMail({ shelf, item }: { shelf: Shelf; item: ShelfItem }): ReactElement {
  const formId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [emails, setEmails] = useState('');
  const [message, setMessage] = useState('');
  const { model } = shelf;
  const { id } = item;

  const send = useMutation({
    mutationFn: () => api('POST /api/emails/content', { body: { model, id, emails, message } }),
    onSuccess() {
      setIsOpen(false);
      setEmails('');
      setMessage('');
      toast.success('Email sent successfully.');
    },
  });
  const fields = send.error instanceof ApiError ? send.error.fields : {};

  const copy = useMutation({
    mutationFn: () => navigator.clipboard.writeText(location.origin + shelf.pathOf(id)),
    onSuccess() {
      toast.success('Link copied.');
      // The link is copied whether or not this is counted.
      if (model === 'Tip') api('POST /api/tips/{id}/shares', { params: { id } }).catch(() => null);
    },
    onError: () => toast.error('Your browser did not allow the link to be copied.'),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!send.isPending) send.mutate();
  }

  const footer = (
    <>
      <Button variant="secondary" icon={<Link2 />} onClick={() => copy.mutate()}>
        Copy link
      </Button>
      <Button type="submit" form={formId} busy={send.isPending}>
        Send
      </Button>
    </>
  );

  return (
    <>
      <Button variant="secondary" icon={<Mail />} onClick={() => setIsOpen(true)}>
        Email
      </Button>
      <Dialog
        open={isOpen}
        size="small"
        title={`Email this ${model.toLowerCase()}`}
        footer={footer}
        onClose={() => setIsOpen(false)}
      >
        <form id={formId} className={styles.form} noValidate onSubmit={submit}>
          <p>
            They get a link to <strong>{item.title}</strong>, with your name and email address.
          </p>
          <TextField
            label="Email addresses"
            hint={`Up to ${LIBRARY_LIMITS.shareRecipients}, with commas between them.`}
            inputMode="email"
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            required
            data-autofocus
            value={emails}
            error={fields.emails}
            onChange={(event) => setEmails(event.target.value)}
          />
          <TextArea
            label="Message (optional)"
            rows={3}
            maxLength={LIBRARY_LIMITS.shareMessageLength}
            value={message}
            error={fields.message}
            onChange={(event) => setMessage(event.target.value)}
          />
          {send.error && !fields.emails && !fields.message && (
            <Alert kind="error">Email failed to send: {errorMessage(send.error)}</Alert>
          )}
        </form>
      </Dialog>
    </>
  );
}
