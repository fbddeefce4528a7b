import { Checkbox, TextField } from '@brushwork/shared/ui';
import type { FieldErrors, FormState } from '@brushwork/shared/ui/forms';
import { type ReactElement, useState } from 'react';

export interface NewPassword {
  password: string;
  retype: string;
}

export const NO_PASSWORD: NewPassword = { password: '', retype: '' };

const MISMATCH = 'Passwords do not match.';
/** A shorter retype is taken to be unfinished. */
const COMPARE_FROM_LENGTH = 4;

export function newPasswordErrors({ password, retype }: NewPassword): FieldErrors {
  if (password === '') return { password: 'Password required.' };
  return { retype: retype === password ? undefined : MISMATCH };
}

interface NewPasswordFieldsProps {
  form: Pick<FormState<NewPassword>, 'text' | 'values'>;
  label: string;
  help: string | null | undefined;
}

export function NewPasswordFields({ form, label, help }: NewPasswordFieldsProps): ReactElement {
  const [isShown, setShown] = useState(false);
  const common = {
    type: isShown ? 'text' : 'password',
    autoComplete: 'new-password',
    autoCapitalize: 'none',
    spellCheck: false,
    required: true,
  };
  const password = form.text('password');
  const retype = form.text('retype');
  const isCompared = retype.value.length >= COMPARE_FROM_LENGTH || retype.error !== undefined;
  return (
    <>
      <TextField
        {...password}
        {...common}
        label={label}
        hint={password.error === help ? undefined : help}
      />
      <div>
        <TextField
          {...retype}
          {...common}
          label="Retype password"
          error={isCompared && retype.value !== password.value ? MISMATCH : undefined}
        />
        <Checkbox
          label="Show passwords"
          checked={isShown}
          onChange={(event) => setShown(event.target.checked)}
        />
      </div>
    </>
  );
}
