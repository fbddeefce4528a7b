import { useLocation } from '@brushwork/shared/platform';
import { type ReactElement, useEffect, useRef } from 'react';

const REGION_ID = 'announcer';
/** Long enough to be read out. Then it goes, so that nobody comes across it later. */
const CLEAR_AFTER_MS = 7000;
/** Lets the new screen name itself first. */
const TITLE_DELAY_MS = 150;

let clearing: ReturnType<typeof setTimeout> | undefined;

/** Says something to screen readers only. */
export function announce(text: string): void {
  const region = document.getElementById(REGION_ID);
  // A new node is read out even when it repeats the last one's words.
  region?.replaceChildren(text);
  clearTimeout(clearing);
  clearing = setTimeout(() => region?.replaceChildren(), CLEAR_AFTER_MS);
}

/** Names each new page as the focus moves to it, as a browser does when it loads a document. */
export function Announcer(): ReactElement {
  const { pathname } = useLocation();
  const announced = useRef(pathname);

  useEffect(() => {
    if (announced.current === pathname) return;
    announced.current = pathname;
    const timer = setTimeout(() => announce(document.title), TITLE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [pathname]);

  return <div id={REGION_ID} className="visually-hidden" aria-live="polite" aria-atomic="true" />;
}
