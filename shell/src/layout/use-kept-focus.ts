import { type RefObject, useEffect } from 'react';

function lendFocus(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * When the focused control leaves the page, as with a row that it removed, the focus goes to the
 * nearest thing around it that is still there. It would otherwise fall back to the document.
 */
export function useKeptFocus(main: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = main.current;
    if (!root) return;
    let outwards: HTMLElement[] = [];
    let pathname = '';

    function remember(event: FocusEvent): void {
      outwards = event.composedPath().filter((step) => step instanceof HTMLElement);
      pathname = location.pathname;
    }

    const observer = new MutationObserver(() => {
      const isLost = outwards[0]?.isConnected === false && document.activeElement === document.body;
      // A new page is `useArrival`'s to focus.
      if (!isLost || pathname !== location.pathname) return;
      // Nothing behind an open dialog can take the focus.
      const dialog = [...root.querySelectorAll<HTMLElement>('dialog:modal')].at(-1);
      const nearest = outwards.find((element) => (dialog ?? document).contains(element)) ?? dialog;
      if (nearest) lendFocus(nearest);
    });
    observer.observe(root, { childList: true, subtree: true });
    root.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      root.removeEventListener('focusin', remember);
    };
  }, [main]);
}
