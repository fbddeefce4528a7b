import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import { useLocation, useSession, useUserFlag } from '@brushwork/shared/platform';
import { buttonClass, IconButton } from '@brushwork/shared/ui';
import { Smartphone, X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { choose, selectChoice } from '../consent/choices';
import { useShellState } from '../state/store';
import { AppOverlay } from './app-overlay';
import styles from './mobile-app.module.css';

/** Where someone has come to do one thing, and should not be asked to do another. */
const QUIET_PLACES = [
  '/support',
  '/legal',
  '/sitemap',
  '/register',
  '/profile',
  '/settings',
  '/unsubscribe',
  '/notifications',
  '/mobile-app',
];

const isPhone = /Android|iPhone|iPad|iPod/.test(navigator.userAgent);

function AppPrompt(): ReactElement | null {
  const { promotion } = useSession();
  if (useShellState((state) => selectChoice(state, 'mobile_prompt_dismissed'))) return null;
  return (
    <section className={styles.prompt} aria-label="Mobile app">
      <Smartphone size={22} />
      <p>{promotion?.program_name} has an app.</p>
      <a href="/app-redirect" className={buttonClass('secondary')}>
        Get it
      </a>
      <IconButton
        label="Continue in the browser"
        icon={<X />}
        onClick={() => choose('mobile_prompt_dismissed', true)}
      />
    </section>
  );
}

/** Shows the overlay once to each participant, on the first page where no other dialog is open. */
function FirstOverlay(): ReactElement | null {
  const [wasShown, setWasShown] = useUserFlag('mobile_overlay_shown');
  const [hasBeenHome] = useUserFlag('has_been_home');
  // Read once, so that it does not follow straight on from the Studio's own welcome.
  const [isSettledIn] = useState(hasBeenHome);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    if (wasShown || !isSettledIn || document.querySelector('dialog[open]')) return;
    setIsOpen(true);
    setWasShown(true);
  }, [wasShown, isSettledIn, setWasShown]);

  return isOpen ? <AppOverlay onClose={() => setIsOpen(false)} /> : null;
}

export function AppOffers(): ReactElement | null {
  const { pathname } = useLocation();
  const { tags } = useSession();
  if (QUIET_PLACES.some((place) => isUnderPrefix(pathname, place))) return null;
  return (
    <>
      {isPhone && <AppPrompt />}
      {tags.includes('Participant') && !tags.includes('Tutorial') && <FirstOverlay />}
    </>
  );
}
