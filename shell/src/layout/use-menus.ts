import { useSyncExternalStore } from 'react';
import { createSelector } from 'reselect';
import { site } from '../routing/site';
import { selectSession } from '../session/session-slice';
import { useShellState } from '../state/store';
import { MAIN_CAPACITY, type Menus, menusFor } from './menus';

const wideWindow = matchMedia('(width >= 76rem)');

function watchWidth(onChange: () => void): () => void {
  wideWindow.addEventListener('change', onChange);
  return () => wideWindow.removeEventListener('change', onChange);
}

const selectMenus = createSelector(
  [selectSession, (_state: unknown, isWide: boolean) => isWide],
  (session, isWide): Menus => {
    if (session.host === 'unknown') return menusFor([], session);
    // A closed program still has its legal pages.
    const isClosed = session.tags.includes('Disabled');
    return menusFor(
      site.menu.filter(({ place }) => !isClosed || place === 'footer'),
      session,
      isWide ? MAIN_CAPACITY.wide : MAIN_CAPACITY.narrow,
    );
  },
);

export function useMenus(): Menus {
  const isWide = useSyncExternalStore(watchWidth, () => wideWindow.matches);
  return useShellState((state) => selectMenus(state, isWide));
}
