import { errorMessage, refreshSession, toast } from '@brushwork/shared/platform';
import { Button, Dialog } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { Mail } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import styles from '../../accounts/accounts.module.css';
import { api } from '../../accounts/api';
import { EmailField } from '../../accounts/email-field';
import { MessagePage } from '../../accounts/message-page';
import { ResendButton } from '../../accounts/resend-button';
import { logOut } from '../../session/session';

/** Someone who is waiting has no socket, and may use the link on another device. */
const POLL_MS = 5000;

function CorrectionDialog({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}): ReactElement {
  const form = useForm({
    initial: { email },
    required: ['email'],
    async submit(body) {
      await api('POST /api/users/send_verification', { body });
      await refreshSession();
      toast.success(`A new link is on its way to ${body.email}.`);
      onClose();
    },
  });
  return (
    <Dialog open size="small" title="Correct your address" onClose={onClose}>
      <Form form={form}>
        <EmailField data-autofocus {...form.text('email')} />
        <FormActions form={form} label="Save and Resend" leadsOn />
      </Form>
    </Dialog>
  );
}

function leave(): void {
  logOut().then(refreshSession, (error) => toast.error(errorMessage(error, 'Could not log out.')));
}

export function WaitingScreen({ email }: { email: string }): ReactElement {
  const [isCorrecting, setCorrecting] = useState(false);

  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshSession(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <MessagePage icon={<Mail />} title="Check your email">
      <p>
        We sent a link to <strong>{email}</strong>. Open it, on this device or any other, and you
        are in.
      </p>
      <ResendButton email={email} />
      <Button variant="secondary" onClick={() => setCorrecting(true)}>
        Correct the Address
      </Button>
      <p className={styles.note}>
        Nothing there? Look in your junk folder, or ask your coordinator to vouch for you.
      </p>
      <Button variant="quiet" onClick={leave}>
        Log Out
      </Button>
      {isCorrecting && <CorrectionDialog email={email} onClose={() => setCorrecting(false)} />}
    </MessagePage>
  );
}
