import { Navigate, refreshSession, useSession } from '@brushwork/shared/platform';
import { Dialog, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { api } from '../../accounts/api';
import { useBackToWelcome } from './use-back-to-welcome';

export function PilotDialog(): ReactElement {
  const { promotion, tags } = useSession();
  const back = useBackToWelcome();
  const form = useForm({
    initial: { password: '' },
    failureMessage: 'Could not check the password.',
    async submit(body) {
      if (!promotion) return;
      await api('POST /api/promotions/{id}/authenticate', { params: { id: promotion.id }, body });
      await refreshSession();
    },
  });

  if (!promotion || tags.includes('Launched')) return <Navigate to={back.address} replace />;
  return (
    <Dialog open size="small" title="Try it early" onClose={back.go}>
      <Form form={form}>
        <p>If you were given a pilot password, it opens the site in this browser for a day.</p>
        <TextField
          label="Pilot password"
          type="password"
          autoComplete="off"
          data-autofocus
          {...form.text('password')}
        />
        <FormActions form={form} label="Continue" leadsOn disabled={form.values.password === ''} />
      </Form>
    </Dialog>
  );
}
