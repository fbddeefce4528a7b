import {
  ApiError,
  getSession,
  Link,
  refreshSession,
  toast,
  useNavigate,
  useSession,
} from '@brushwork/shared/platform';
import { buttonClass, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { MailCheck, Unlink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../../accounts/api';
import { rememberEmail } from '../../accounts/known-email';
import { MessagePage } from '../../accounts/message-page';
import { ResendButton } from '../../accounts/resend-button';
import { WELCOME_PATH } from '../../routing/addresses';

function DeadLink(): ReactElement {
  const { user, waiting_email } = useSession();
  const unconfirmed = user?.is_email_verified === false ? user.email : waiting_email;
  const isKnown = user !== null || waiting_email !== undefined;
  return (
    <MessagePage icon={<Unlink />} title="This link no longer works">
      <p>
        It has expired or has already been used.{' '}
        {user?.is_email_verified && 'Your address is confirmed, so there is nothing more to do.'}
        {!isKnown && 'Log in to carry on, or to ask for a new one.'}
      </p>
      {unconfirmed && <ResendButton email={unconfirmed} />}
      <Link to={isKnown ? '/' : `${WELCOME_PATH}?login`} className={buttonClass()}>
        {isKnown ? 'Continue' : 'Log In'}
      </Link>
    </MessagePage>
  );
}

/** Waits for a press, because mail scanners open links, and some run their scripts too. */
export function ConfirmScreen({ token }: { token: string }): ReactElement {
  const navigate = useNavigate();
  const [needsPassword, setNeedsPassword] = useState(false);
  const form = useForm({
    initial: { password: '' },
    failureMessage: 'Could not confirm your address.',
    async submit({ password }) {
      try {
        const body = { token, password: password || undefined };
        rememberEmail((await api('POST /api/users/verify_email', { body })).data.email);
      } catch (error) {
        if (error instanceof ApiError && error.fields.password) setNeedsPassword(true);
        throw error;
      }
      await refreshSession();
      toast.success('Your email address is confirmed.');
      await navigate(getSession().user ? '/' : `${WELCOME_PATH}?login`, { replace: true });
    },
  });

  if (form.errors.token) return <DeadLink />;
  return (
    <MessagePage icon={<MailCheck />} title="Confirm your email address">
      <Form form={form}>
        <p>One press tells us that the address this link came to is yours.</p>
        {needsPassword && (
          <TextField
            label="Password"
            hint="This address makes you a coordinator, so we need the password you chose as well."
            type="password"
            autoComplete="current-password"
            {...form.text('password')}
          />
        )}
        <FormActions form={form} label="Confirm" leadsOn />
      </Form>
    </MessagePage>
  );
}
