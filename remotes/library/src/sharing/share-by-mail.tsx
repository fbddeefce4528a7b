import { LIBRARY_LIMITS } from '@brushwork/contracts/library';
import { toast, useMutation } from '@brushwork/shared/platform';
import { Alert, Button, Dialog, TextArea, TextField } from '@brushwork/shared/ui';
import { Form, useForm } from '@brushwork/shared/ui/forms';
import { Link2, Mail } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { api } from '../api';
import type { Shelf, ShelfItem } from '../shelf/shelf';

const BLANK = { emails: '', message: '' };

export function ShareByMail({ shelf, item }: { shelf: Shelf; item: ShelfItem }): ReactElement {
  const formId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const { model } = shelf;
  const { id } = item;

  const form = useForm({
    initial: BLANK,
    async submit(values) {
      await api('POST /api/emails/content', { body: { ...values, model, id } });
      setIsOpen(false);
      toast.success('Email sent successfully.');
    },
    failureMessage: 'Something went wrong.',
    afterSave: BLANK,
  });

  const copy = useMutation({
    mutationFn: () => navigator.clipboard.writeText(location.origin + shelf.pathOf(id)),
    onSuccess() {
      toast.success('Link copied.');
      // The link is copied whether or not this is counted.
      if (model === 'Tip') api('POST /api/tips/{id}/shares', { params: { id } }).catch(() => null);
    },
    onError: () => toast.error('Your browser did not allow the link to be copied.'),
  });

  const footer = (
    <>
      <Button variant="secondary" icon={<Link2 />} onClick={() => copy.mutate()}>
        Copy link
      </Button>
      <Button type="submit" form={formId} busy={form.status === 'saving'}>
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
        <Form id={formId} form={form}>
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
            data-autofocus
            {...form.text('emails')}
            required
          />
          <TextArea
            label="Message (optional)"
            rows={3}
            maxLength={LIBRARY_LIMITS.shareMessageLength}
            {...form.text('message')}
          />
          {form.failure && <Alert kind="error">Email failed to send: {form.failure}</Alert>}
        </Form>
      </Dialog>
    </>
  );
}
