import { LIMITS } from '@brushwork/contracts/limits';
import {
  ApiError,
  errorMessage,
  getSession,
  Link,
  refreshSession,
  useLocation,
  useMutation,
  useSearchParams,
} from '@brushwork/shared/platform';
import { Alert, Button, Card, Checkbox, TextField } from '@brushwork/shared/ui';
import { type ReactElement, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { api } from '../../accounts/api';
import { knownEmail, rememberEmail } from '../../accounts/known-email';
import { WELCOME_PATH, welcomeNotice } from '../../routing/addresses';
import { type Account, AccountChoice } from './account-choice';
import { CodeForm } from './code-form';
import styles from './welcome.module.css';

interface Credentials {
  email: string;
  password: string;
  stay_logged_in: boolean;
  account_id?: number;
  code?: string;
}

export function asksForSignIn(query: URLSearchParams): boolean {
  return query.has('login') || query.has('master') || welcomeNotice(query) !== undefined;
}

/** Returns the accounts to choose from, if any. Otherwise the guards take the user onward. */
async function signIn(body: Credentials): Promise<Account[]> {
  const { accounts } = (await api('POST /api/authenticate', { body })).meta;
  if (accounts.length > 0) return accounts;
  rememberEmail('');
  await refreshSession();
  if (getSession().user || getSession().waiting_email) return [];
  const reason = 'Could not start your session. Check that cookies are allowed, and try again.';
  throw new ApiError(401, { errors: [reason] });
}

export function SignInForm(): ReactElement {
  const [query] = useSearchParams();
  const notice = welcomeNotice(query);
  const isAskedFor = asksForSignIn(query);
  const { search } = useLocation();
  const emailField = useRef<HTMLInputElement>(null);
  const [email, setEmail] = useState(knownEmail);
  const [password, setPassword] = useState('');
  // An installed app is on its owner's own device, which closes it without being asked.
  const [stayLoggedIn, setStayLoggedIn] = useState(
    matchMedia('(display-mode: standalone)').matches,
  );
  const [accounts, setAccounts] = useState<Account[]>([]);
  /** The credentials that were right, while their code is asked for. */
  const [proven, setProven] = useState<Credentials>();
  const credentials = { email, password, stay_logged_in: stayLoggedIn };

  const { mutate, error, isPending, variables, reset } = useMutation({
    mutationFn: signIn,
    onSuccess: (choices) => choices.length > 0 && setAccounts(choices),
    onError: (refusal, sent) => {
      const needsCode = refusal instanceof ApiError && refusal.fields.code;
      setProven(needsCode ? sent : undefined);
      setAccounts([]);
      setPassword('');
      emailField.current?.focus();
    },
  });

  useEffect(() => {
    if (isAskedFor) emailField.current?.focus();
  }, [isAskedFor]);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    mutate(credentials);
  }

  function startAgain(): void {
    setProven(undefined);
    reset();
  }

  if (proven) {
    return (
      <Card className={styles.signIn}>
        <CodeForm
          error={error && variables.code ? errorMessage(error) : undefined}
          isBusy={isPending}
          onSubmit={(code) => mutate({ ...proven, code })}
          onCancel={startAgain}
        />
      </Card>
    );
  }
  if (accounts.length > 0) {
    return (
      <Card>
        <AccountChoice
          accounts={accounts}
          busyId={isPending ? variables.account_id : undefined}
          onChoose={(account_id) => mutate({ ...credentials, account_id })}
        />
      </Card>
    );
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
        <Link
          to={`${WELCOME_PATH}/forgot${search}`}
          preventScrollReset
          className={styles.forgot}
          onClick={() => rememberEmail(email)}
        >
          Forgot your password?
        </Link>
      </form>
    </Card>
  );
}
