import type { Promotion } from '@brushwork/contracts/api/promotions';
import { Link, useLocation, useQuery, useSearchParams, useTags } from '@brushwork/shared/platform';
import { Alert, buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { registrationQuery } from '../../accounts/api';
import { WELCOME_PATH } from '../../routing/addresses';
import { Countdown } from './countdown';
import { asksForSignIn, SignInForm } from './sign-in-form';
import { SignOnCard } from './sign-on-card';
import styles from './welcome.module.css';

/** Staff and pilot participants can log in before launch, so the form is a press away. */
export function BeforeLaunch({ promotion }: { promotion: Promotion }): ReactElement {
  const { search } = useLocation();
  const showsSignIn = asksForSignIn(useSearchParams()[0]);
  const signsOn = useTags().includes('SingleSignOn');
  return (
    <div className={styles.waysIn}>
      <Countdown promotionId={promotion.id} />
      <Link
        to={`${WELCOME_PATH}/pilot-password${search}`}
        preventScrollReset
        className={buttonClass(showsSignIn ? 'secondary' : 'primary')}
      >
        Enter Pilot Password
      </Link>
      {showsSignIn && (signsOn ? <SignOnCard /> : <SignInForm />)}
      {!showsSignIn && (
        <Link to={`${WELCOME_PATH}?login`} className={buttonClass('quiet')}>
          I Already Have an Account
        </Link>
      )}
    </div>
  );
}

export function AfterLaunch({ promotion }: { promotion: Promotion }): ReactElement {
  // Without an answer the link shows, and the registration page says what is wrong.
  const refusal = useQuery(registrationQuery(promotion.id)).data?.message;
  if (useTags().includes('SingleSignOn')) {
    return (
      <div className={styles.waysIn}>
        <SignOnCard />
      </div>
    );
  }
  return (
    <div className={styles.waysIn}>
      {refusal ? (
        <Alert>{refusal}</Alert>
      ) : (
        <p className={styles.invitation}>
          <strong>New here?</strong>
          <Link to="/register" className={buttonClass()}>
            Register
          </Link>
        </p>
      )}
      <SignInForm />
    </div>
  );
}
