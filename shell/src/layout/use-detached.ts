import { type RefObject, useSyncExternalStore } from 'react';

const PAST_HEADER_PX = 15;
const BANNER_PX = 60;

function watchScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener, { passive: true });
  return () => window.removeEventListener('scroll', listener);
}

/** Whether the page has scrolled far enough, past any banner, for the header to float over it. */
export function useDetached(header: RefObject<HTMLElement | null>, hasBanner: boolean): boolean {
  const margin = PAST_HEADER_PX + (hasBanner ? BANNER_PX : 0);
  return useSyncExternalStore(
    watchScroll,
    () => window.scrollY > margin && window.scrollY > (header.current?.offsetHeight ?? 0) + margin,
  );
}
