import { addressOf } from './addresses';
import { loadAreaRoutes } from './load-area';
import { decideNow } from './site';
import type { Area } from './site-map';

const tried = new Set<Area>();

function prefetch({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a[href]') : null;
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  const first = decideNow(addressOf(link));
  const decision = first.kind === 'redirect' ? decideNow(first.to) : first;
  if (decision.kind !== 'open' || tried.has(decision.area)) return;
  tried.add(decision.area);
  // If this fails, the navigation tries again and shows the reason.
  loadAreaRoutes(decision.area).catch(() => undefined);
}

/** Starts loading an area when any link to it, in any build, is hovered, touched or focused. */
export function prefetchOnIntent(): void {
  document.addEventListener('pointerover', prefetch);
  document.addEventListener('focusin', prefetch);
}
