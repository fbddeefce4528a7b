import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { api } from './api';

export function ResendButton({ email }: { email: string }): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('POST /api/users/send_verification', { body: {} }),
    onSuccess: () => toast.success(`A new link is on its way to ${email}.`),
    onError: (error) => toast.error(errorMessage(error, 'Could not send the email.')),
  });
  return (
    <Button variant="secondary" busy={isPending} onClick={() => mutate()}>
      Resend Email
    </Button>
  );
}
