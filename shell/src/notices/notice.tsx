import { Link, usePageTitle, useSession } from '@brushwork/shared/platform';
import { buttonClass, Frame, Page } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, Suspense } from 'react';
import { lazyExtra } from '../layout/lazy-extra';
import type { NoticeName } from '../routing/guards';
import { LostPainting } from './lost-painting';
import styles from './notice.module.css';

const SignInForm = lazyExtra(
  async () => (await import('../screens/welcome/sign-in-form')).SignInForm,
);

/** A closed launchpad stays open to its coordinators, who need a way in. */
function LaunchpadSignIn(): ReactNode {
  const { promotion, user } = useSession();
  if (user || !promotion?.flags.is_launchpad) return null;
  return (
    <Suspense>
      <p>Coordinators can still log in.</p>
      <div className={styles.signIn}>
        <SignInForm />
      </div>
    </Suspense>
  );
}

const NOTICES: Record<NoticeName, { title: string; text: string }> = {
  'not-found': {
    title: 'Page not found',
    text: 'Oops, we could not find what you were looking for.',
  },
  'unknown-host': {
    title: 'There is no program here',
    text: 'Oops, we could not find what you were looking for. Check the address in your invitation.',
  },
  closed: {
    title: 'This program has closed',
    text: 'Thank you for taking part. Your coordinator can tell you what comes next.',
  },
  'no-landing': {
    title: 'Nothing to show here',
    text: 'You are logged in, but this site has no start page for your role.',
  },
};

/** A page in place of a screen. It is in the first bundle, so it shows when nothing else loads. */
export function Notice({ name }: { name: NoticeName }): ReactElement {
  const { title, text } = NOTICES[name];
  usePageTitle(title);
  return (
    <Page width="narrow" className={styles.notice}>
      {name === 'not-found' ? (
        <LostPainting />
      ) : (
        <Frame ratio={4 / 3} className={styles.emptyFrame} />
      )}
      <h1>{title}</h1>
      <p>{text}</p>
      {name === 'closed' && <LaunchpadSignIn />}
      {name === 'not-found' && (
        <Link to="/" className={buttonClass('secondary')}>
          Back to the start
        </Link>
      )}
    </Page>
  );
}
