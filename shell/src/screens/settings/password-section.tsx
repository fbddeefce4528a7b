import type { User } from '@brushwork/contracts/api/users';
import { useQuery } from '@brushwork/shared/platform';
import { TextField } from '@brushwork/shared/ui';
import { Form, FormActions, type FormState, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { api } from '../../accounts/api';
import {
  type NewPassword,
  NewPasswordFields,
  NO_PASSWORD,
  newPasswordErrors,
} from '../../accounts/new-password-fields';
import { saveUser } from './save-user';
import { Section } from './section';

interface Passwords extends NewPassword {
  current_password: string;
}

const BLANK: Passwords = { ...NO_PASSWORD, current_password: '' };

export function usePasswordForm(user: User): FormState<Passwords> {
  return useForm({
    initial: BLANK,
    required: ['current_password'],
    validate: newPasswordErrors,
    afterSave: BLANK,
    failureMessage: 'Could not save the password.',
    submit: ({ password, current_password }) => saveUser(user, { password, current_password }),
  });
}

export function PasswordSection({ form }: { form: FormState<Passwords> }): ReactElement {
  // If this fails, a weak password still gets the same words from the server.
  const { data: help } = useQuery({
    queryKey: ['shell', 'password-rules'],
    queryFn: async ({ signal }) =>
      (await api('GET /api/password_rules', { signal })).data.password_help,
  });
  return (
    <Section title="Password" lead="Changing it logs you out on your other devices.">
      <Form form={form}>
        <TextField
          label="Current password"
          type="password"
          autoComplete="current-password"
          {...form.text('current_password')}
        />
        <NewPasswordFields form={form} label="New password" help={help} />
        <FormActions form={form} label="Change Password" />
      </Form>
    </Section>
  );
}
