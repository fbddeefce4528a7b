import type { ResetCheck } from '@brushwork/contracts/api/passwords';
import {
  errorMessage,
  Link,
  refreshSession,
  toast,
  useNavigate,
  usePageTitle,
  useQuery,
  useSearchParams,
} from '@brushwork/shared/platform';
import { buttonClass, Dialog, ErrorState, LoadingState, Page } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../../accounts/api';
import { rememberEmail } from '../../accounts/known-email';
import { MessagePage } from '../../accounts/message-page';
import {
  NewPasswordFields,
  NO_PASSWORD,
  newPasswordErrors,
} from '../../accounts/new-password-fields';
import { WELCOME_PATH } from '../../routing/addresses';

function ResetDialog({ thing, check }: { thing: string; check: ResetCheck }): ReactElement {
  const navigate = useNavigate();
  const email = check.email ?? '';
  const form = useForm({
    initial: NO_PASSWORD,
    validate: newPasswordErrors,
    failureMessage: 'Could not save the password.',
    async submit({ password }) {
      await api('PUT /api/users/password_reset', { body: { thing, password } });
      rememberEmail(email);
      toast.success('Your password has been changed. Log in with the new one.');
      // If this browser was signed in to the account, it no longer is.
      await refreshSession();
      await navigate(`${WELCOME_PATH}?login`, { replace: true });
    },
  });

  return (
    <Dialog open size="small" title="Choose a new password" onClose={() => navigate(WELCOME_PATH)}>
      <Form form={form}>
        <p>
          For <strong>{email}</strong>
        </p>
        {/* Tells a password manager whose password this is. */}
        <input type="email" autoComplete="username" value={email} readOnly hidden />
        <NewPasswordFields form={form} label="New password" help={check.password_help} />
        <FormActions form={form} label="Reset Password" leadsOn />
      </Form>
    </Dialog>
  );
}

export function ResetScreen(): ReactElement {
  usePageTitle('Reset your password');
  const thing = useSearchParams()[0].get('reset_password') ?? '';
  const { data, error, refetch } = useQuery({
    queryKey: ['shell', 'reset', thing],
    queryFn: async ({ signal }) =>
      (await api('POST /api/users/verify_password_reset', { body: { thing }, signal })).data,
    gcTime: 0,
  });

  if (data && !data.allow) {
    return (
      <MessagePage icon={<Unlink />} title="This link no longer works">
        <p>It has expired or has already been used. A reset link works once, for an hour.</p>
        <Link to={`${WELCOME_PATH}/forgot`} className={buttonClass()}>
          Send a New Link
        </Link>
      </MessagePage>
    );
  }
  return (
    <Page width="narrow" title="Reset your password">
      {data && <ResetDialog thing={thing} check={data} />}
      {!data &&
        (error ? <ErrorState message={errorMessage(error)} onRetry={refetch} /> : <LoadingState />)}
    </Page>
  );
}
