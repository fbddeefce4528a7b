import type { User } from '@brushwork/contracts/api/users';
import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Avatar, Button, ConfirmDialog } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import shared from '../../accounts/accounts.module.css';
import { api } from '../../accounts/api';
import { PHOTO_FAILURE, PhotoDialog } from './photo-dialog';
import { showEverywhere } from './save-user';
import { Section } from './section';
import styles from './settings.module.css';

export function PhotoSection({ user }: { user: User }): ReactElement {
  const [open, setOpen] = useState<'choose' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const { full_name, image } = user.profile;
  const removal = useMutation({
    async mutationFn() {
      await api('DELETE /api/users/{id}/photo', { params: { id: user.id } });
      await showEverywhere();
    },
    onSuccess: close,
    onError: (error) => toast.error(errorMessage(error, PHOTO_FAILURE)),
  });

  return (
    <Section title="Profile photo" lead="It appears beside your name.">
      <div className={styles.photo}>
        <Avatar name={full_name} src={image?.url} size={80} />
        <div className={shared.row}>
          <Button variant="secondary" onClick={() => setOpen('choose')}>
            {image ? 'Change Photo' : 'Add Photo'}
          </Button>
          {image && (
            <Button variant="quiet" onClick={() => setOpen('remove')}>
              Remove
            </Button>
          )}
        </div>
      </div>
      {open === 'choose' && <PhotoDialog user={user} onClose={close} />}
      <ConfirmDialog
        open={open === 'remove'}
        title="Remove your photo?"
        confirmLabel="Remove"
        danger
        busy={removal.isPending}
        onConfirm={() => removal.mutate()}
        onClose={close}
      >
        <p>Your initials will show in its place.</p>
      </ConfirmDialog>
    </Section>
  );
}
