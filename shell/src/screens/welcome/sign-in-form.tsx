import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import { LIMITS } from '@brushwork/contracts/limits';
import {
  ApiError,
  createApi,
  errorMessage,
  getSession,
  refreshSession,
  useMutation,
  useSearchParams,
} from '@brushwork/shared/platform';
import { Alert, Button, Card, Checkbox, TextField } from '@brushwork/shared/ui';
import { type ReactElement, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { welcomeNotice } from '../../routing/addresses';
import styles from './welcome.module.css';

const api = createApi<SessionRoutes>();

interface Credentials {
  email: string;
  password: string;
  stay_logged_in: boolean;
}

/** Once the session has its user, the guards take them onward. */
async function signIn(body: Credentials): Promise<void> {
  await api('POST /api/authenticate', { body });
  await refreshSession();
  if (getSession().user) return;
  const reason = 'Could not start your session. Check that cookies are allowed, and try again.';
  throw new ApiError(401, { errors: [reason] });
}

export function SignInForm(): ReactElement {
  const [query] = useSearchParams();
  const notice = welcomeNotice(query);
  const isAskedFor = query.has('login') || notice !== undefined;
  const emailField = useRef<HTMLInputElement>(null);
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [stayLoggedIn, setStayLoggedIn] = useState(false);

  const { mutate, error, isPending } = useMutation({
    mutationFn: signIn,
    onError: () => {
      setPassword('');
      emailField.current?.focus();
    },
  });

  useEffect(() => {
    if (isAskedFor) emailField.current?.focus();
  }, [isAskedFor]);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    mutate({ email, password, stay_logged_in: stayLoggedIn });
  }

  return (
    <Card className={styles.signIn}>
      <form onSubmit={handleSubmit} noValidate aria-label="Log in">
        {error ? (
          <Alert kind="error">{errorMessage(error)}</Alert>
        ) : (
          notice && <Alert>{notice}</Alert>
        )}
        <TextField
          ref={emailField}
          label="Email"
          type="email"
          name="email"
          autoComplete="username"
          maxLength={LIMITS.emailLength}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <TextField
          label="Password"
          type="password"
          name="password"
          autoComplete="current-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        <Checkbox
          label="Stay logged in"
          name="stay_logged_in"
          checked={stayLoggedIn}
          onChange={(event) => setStayLoggedIn(event.target.checked)}
        />
        <Button type="submit" busy={isPending} disabled={email.trim() === ''}>
          Log In
        </Button>
      </form>
    </Card>
  );
}
