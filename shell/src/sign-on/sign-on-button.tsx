import { errorMessage, useMutation } from '@brushwork/shared/platform';
import { Alert, Button } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { internalAddress } from '../routing/addresses';
import { api } from './api';

interface SignOnButtonProps {
  /** The page to come back to. */
  redirect?: string | null;
  /** Leaves at once, and is then only a way to try again. */
  isAutomatic?: boolean;
  children: string;
}

/** This page leaves the history, or Back would lead to the provider again. */
async function leave(redirect: string): Promise<void> {
  location.replace((await api('POST /api/sso/start', { body: { redirect } })).data.url);
}

export function SignOnButton({ redirect, isAutomatic, children }: SignOnButtonProps): ReactElement {
  const wanted = internalAddress(redirect ?? null) ?? '/';
  const { mutate, error, isPending, isSuccess } = useMutation({ mutationFn: leave });
  const hasLeft = useRef(false);
  useEffect(() => {
    if (!isAutomatic || hasLeft.current) return;
    hasLeft.current = true;
    mutate(wanted);
  }, [isAutomatic, mutate, wanted]);

  return (
    <>
      {error && <Alert kind="error">{errorMessage(error)}</Alert>}
      <Button busy={isPending || isSuccess} onClick={() => mutate(wanted)}>
        {children}
      </Button>
    </>
  );
}
