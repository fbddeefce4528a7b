import { usePromotion, useSearchParams } from '@brushwork/shared/platform';
import { Alert, Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from '../../accounts/accounts.module.css';
import { isSignOnPaused } from '../../sign-on/pause';
import { SignOnButton } from '../../sign-on/sign-on-button';
import { SignInForm } from './sign-in-form';

/** Stands in for the login form where an organisation has single sign-on. */
export function SignOnCard(): ReactElement {
  const { organization } = usePromotion();
  const [query] = useSearchParams();
  if (query.has('master')) return <SignInForm />;

  // A session that timed out, or was ended in another tab, must not begin again by itself.
  const hasEnded = query.has('rejection') || isSignOnPaused();
  return (
    <Card className={styles.stack}>
      {hasEnded && <Alert>You are logged out.</Alert>}
      <p>Use your {organization.name} account to log in or to join.</p>
      <SignOnButton redirect={query.get('redirect')} isAutomatic={!hasEnded}>
        Log In
      </SignOnButton>
    </Card>
  );
}
