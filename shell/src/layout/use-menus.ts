import { createSelector } from 'reselect';
import { site } from '../routing/site';
import { selectSession } from '../session/session-slice';
import { useShellState } from '../state/store';
import { type Menus, menusFor } from './menus';

const selectMenus = createSelector([selectSession], (session): Menus => {
  const isOpen = session.host !== 'unknown' && !session.tags.includes('Disabled');
  return menusFor(isOpen ? site.menu : [], session);
});

export function useMenus(): Menus {
  return useShellState(selectMenus);
}
