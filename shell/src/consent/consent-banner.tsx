import { Link } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { giveConsent } from './choices';
import styles from './consent-banner.module.css';

/** Not a dialog: the page stays in use, and no answer counts as declining. */
export function ConsentBanner(): ReactElement {
  return (
    <section className={styles.banner} aria-label="Cookies">
      <p>
        Cookies keep you logged in. May we also use them to remember display choices between visits?
        There is no tracking either way. <Link to="/legal/privacy">About cookies</Link>
      </p>
      <div className={styles.actions}>
        <Button variant="secondary" onClick={() => giveConsent('decline')}>
          Decline
        </Button>
        <Button variant="secondary" onClick={() => giveConsent('accept')}>
          Accept
        </Button>
      </div>
    </section>
  );
}
