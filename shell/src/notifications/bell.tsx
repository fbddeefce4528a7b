import { NavLink } from '@brushwork/shared/platform';
import { Bell as BellIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Count } from '../layout/menu-link';
import { useMenus } from '../layout/use-menus';
import { useShellState } from '../state/store';
import styles from './bell.module.css';
import { selectUnseenCount } from './notification-slice';

const PATH = '/notifications';

/** Shown to whoever has Notifications in their menu. */
export function Bell(): ReactElement | null {
  const count = useShellState(selectUnseenCount);
  if (!useMenus().more.some(({ path }) => path === PATH)) return null;
  return (
    <NavLink to={PATH} className={styles.bell}>
      <BellIcon size={22} strokeWidth={1.75} />
      <span className="visually-hidden">Notifications </span>
      <Count count={count} />
    </NavLink>
  );
}
