import { Link } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { giveConsent } from './choices';
import styles from './consent-banner.module.css';

/** For a screen that fills the window, and so can't be scrolled clear of the banner. */
function publishHeight(banner: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty('--consent-height', `${banner.offsetHeight}px`),
  );
  observer.observe(banner);
  return () => {
    observer.disconnect();
    style.removeProperty('--consent-height');
  };
}

/** Not a dialog: the page stays in use, and no answer counts as declining. */
export function ConsentBanner(): ReactElement {
  return (
    <section ref={publishHeight} className={styles.banner} aria-label="Cookies">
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
