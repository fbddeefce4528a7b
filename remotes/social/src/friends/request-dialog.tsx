import type { Person } from '@brushwork/contracts/api/users';
import { FRIEND_LIMITS } from '@brushwork/contracts/friends';
import { toast, usePromotion } from '@brushwork/shared/platform';
import { Button, Dialog, TextArea } from '@brushwork/shared/ui';
import { Form, FormFailure, useForm } from '@brushwork/shared/ui/forms';
import { Mail } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { api } from '../api';
import { refreshPeople } from '../people/use-people-changes';
import styles from './friends.module.css';

interface RequestDialogProps {
  /** A colleague, or the address of someone who has not joined. */
  to: Person | string;
  onClose: () => void;
}

export function RequestDialog({ to, onClose }: RequestDialogProps): ReactElement {
  const formId = useId();
  const { program_name } = usePromotion();
  const isInvitation = typeof to === 'string';
  const form = useForm({
    initial: { message: '' },
    async submit({ message }) {
      if (isInvitation) await api('POST /api/emails/invite', { body: { email: to, message } });
      else await api('POST /api/friendships', { body: { friendee_id: to.id, message } });
      toast.success(isInvitation ? 'Invite successfully sent!' : 'Request successfully sent!');
      onClose();
      void refreshPeople();
    },
    failureMessage: 'Could not send request.',
  });

  const footer = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} busy={form.status === 'saving'}>
        {isInvitation ? 'Send invitation' : 'Send request'}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      size="small"
      title={isInvitation ? 'Invite by email' : `Add ${to.profile.full_name}`}
      footer={footer}
      onClose={onClose}
    >
      <Form id={formId} form={form}>
        {isInvitation && (
          <p>
            <strong>{to}</strong> gets a link to join {program_name}, with your name and email
            address.
          </p>
        )}
        <TextArea
          label="Message (optional)"
          rows={3}
          maxLength={FRIEND_LIMITS.messageLength}
          data-autofocus
          {...form.text('message')}
        />
        <FormFailure form={form} />
      </Form>
    </Dialog>
  );
}

export function InvitationOffer({ address }: { address: string }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={styles.offer}>
      <Button variant="secondary" icon={<Mail />} onClick={() => setIsOpen(true)}>
        Invite by email
      </Button>
      {isOpen && <RequestDialog to={address} onClose={() => setIsOpen(false)} />}
    </div>
  );
}
