import { type RefObject, useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { activeRouter } from './active-router';

/**
 * On a new page, scrolls to the top and moves the focus there, as loading a document would. When
 * the focus is still inside the page, as after a tab or a dialog, the reader keeps their place.
 */
export function useArrival(main: RefObject<HTMLElement | null>): void {
  const { pathname, hash } = useLocation();
  const isGoingBack = useNavigationType() === NavigationType.Pop;
  const shown = useRef(pathname);

  // A retry starts a new router, which replaces the whole page, and the button that was pressed.
  useEffect(() => {
    if (activeRouter.get().key > 1) main.current?.focus({ preventScroll: true });
  }, [main]);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    const focused = document.activeElement;
    if (focused !== main.current && main.current?.contains(focused)) return;
    main.current?.focus({ preventScroll: true });
    // The browser itself restores the place on a page that is returned to.
    if (isGoingBack || activeRouter.get().router.state.preventScrollReset) return;
    const anchor = hash ? document.getElementById(hash.slice(1)) : null;
    if (anchor) anchor.scrollIntoView();
    else window.scrollTo(0, 0);
  }, [pathname, hash, isGoingBack, main]);
}
