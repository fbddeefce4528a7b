import { LIMITS } from '@brushwork/contracts/limits';
import { ApiError } from '@brushwork/shared/platform';
import { TextField } from '@brushwork/shared/ui';
import type { FormState } from '@brushwork/shared/ui/forms';
import { type ComponentProps, type ReactElement, useEffect } from 'react';
import { api } from './api';

const CHECK_AFTER_MS = 1000;
/** Half-typed addresses are not worth a complaint. */
const LOOKS_FINISHED = /@.+\.[^.]{2}/;

export function EmailField(props: Partial<ComponentProps<typeof TextField>>): ReactElement {
  return (
    <TextField
      label="Email"
      type="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={LIMITS.emailLength}
      {...props}
    />
  );
}

/** A second after the typing stops, asks the server whether a new address can be used. */
export function useEmailCheck(
  { values: { email }, setError }: Pick<FormState<{ email: string }>, 'values' | 'setError'>,
  current?: string,
): void {
  useEffect(() => {
    if (email === current || !LOOKS_FINISHED.test(email)) return;
    const stale = new AbortController();
    const timer = setTimeout(() => {
      const body = { field: 'email', value: email } as const;
      // Any other fault can wait until the form is sent.
      api('POST /api/users/validate', { body, signal: stale.signal }).catch((error: unknown) => {
        if (error instanceof ApiError && error.fields.email) setError('email', error.fields.email);
      });
    }, CHECK_AFTER_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [email, current, setError]);
}
