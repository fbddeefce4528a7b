import { createSelector } from 'reselect';
import { site } from '../routing/site';
import { selectSession } from '../session/session-slice';
import { useShellState } from '../state/store';
import { type Menus, menusFor } from './menus';

const selectMenus = createSelector([selectSession], (session): Menus => {
  if (session.host === 'unknown') return menusFor([], session);
  // A closed program still has its legal pages.
  const isClosed = session.tags.includes('Disabled');
  return menusFor(
    site.menu.filter(({ place }) => !isClosed || place === 'footer'),
    session,
  );
});

export function useMenus(): Menus {
  return useShellState(selectMenus);
}
