import type { PrivacyRoutes } from '@brushwork/contracts/api/privacy';
import type { User } from '@brushwork/contracts/api/users';
import { createApi, useTags } from '@brushwork/shared/platform';
import { Button, Dialog, TextField } from '@brushwork/shared/ui';
import { Form, FormFailure, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import shared from '../../accounts/accounts.module.css';
import { discardWritesOf } from '../../offline/log-out';

const api = createApi<PrivacyRoutes>();

export function EraseDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const hasPassword = !useTags().includes('Passwordless');
  const form = useForm({
    initial: { current_password: '', email: '' },
    required: [hasPassword ? 'current_password' : 'email'],
    failureMessage: 'Could not erase your account.',
    async submit(body) {
      await api('POST /api/users/{id}/erase', { params: { id: user.id }, body });
      discardWritesOf(user.id);
      location.replace('/erased');
    },
  });
  return (
    <Dialog open size="small" title="Erase your account?" onClose={onClose}>
      <Form form={form}>
        <p>This can't be undone. If you want to keep your paintings, download them first.</p>
        {hasPassword ? (
          <TextField
            label="Your password"
            type="password"
            autoComplete="current-password"
            {...form.text('current_password')}
          />
        ) : (
          <TextField
            label="Your email address"
            hint={`Type ${user.email} to confirm.`}
            autoComplete="off"
            {...form.text('email')}
          />
        )}
        <FormFailure form={form} />
        <div className={shared.stack}>
          <Button type="submit" variant="danger" busy={form.status === 'saving'}>
            Erase for good
          </Button>
          <Button variant="quiet" onClick={onClose}>
            Keep my account
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
