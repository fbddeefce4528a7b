import { Link, useLocation, useNavigate, useSession } from '@brushwork/shared/platform';
import { ChevronLeft } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { activeRouter } from '../routing/active-router';
import { WELCOME_PATH } from '../routing/addresses';
import { decideNow, site } from '../routing/site';
import styles from './header.module.css';
import { extendTrail, type Step, sectionOf, stepBefore } from './trail';
import { useMenus } from './use-menus';

export interface WayBack {
  title: string;
  address: string;
  /** How far back in the history it is, if it is there. */
  distance?: number;
}

let trail: Step[] = [];

/** The router numbers the entries that it puts in the history. */
const historyIndex = (): number => history.state?.idx ?? 0;

/** Notes each page as it is left, which is the last moment at which the tab has its title. */
export function keepTrail(): void {
  function watchRouter(): void {
    const { router } = activeRouter.get();
    let shown = { ...router.state.location, index: historyIndex() };
    router.subscribe(({ location }) => {
      if (location.key === shown.key) return;
      const [title = ''] = document.title.split(' · ');
      trail = extendTrail(trail, { ...shown, title });
      shown = { ...location, index: historyIndex() };
    });
  }
  watchRouter();
  activeRouter.watch(watchRouter);
}

/** Undefined on a top-level page: one in the main menu, or where a gate leads. */
export function useWayBack(): WayBack | undefined {
  const { pathname } = useLocation();
  const { host, user } = useSession();
  const { main } = useMenus();
  const topLevel = [...main, ...site.gates].map(({ path }) => path);
  const isTopLevel = topLevel.some((path) => sectionOf(path) === sectionOf(pathname));
  if (isTopLevel || host !== 'promotion') return undefined;

  const index = historyIndex();
  const isOpen = (path: string): boolean => decideNow(path).kind === 'open';
  const step = stepBefore(
    trail.filter((left) => isOpen(left.pathname)),
    { index, pathname },
  );
  if (step) {
    return {
      title: step.title,
      address: step.pathname + step.search,
      distance: index - step.index,
    };
  }
  const start = user ? main[0] : { label: 'Welcome', path: WELCOME_PATH };
  return start && isOpen(start.path) ? { title: start.label, address: start.path } : undefined;
}

export function BackButton({ title, address, distance }: WayBack): ReactElement {
  const navigate = useNavigate();

  // Going back through the history returns to the same place on that page.
  function goBack(event: MouseEvent): void {
    if (!distance || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    void navigate(-distance);
  }

  return (
    <Link to={address} className={styles.back} onClick={goBack}>
      <ChevronLeft size={20} />
      <span className={styles.label}>Back to {title}</span>
    </Link>
  );
}
