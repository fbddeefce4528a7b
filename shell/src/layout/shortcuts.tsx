import { NavLink } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import styles from '../notifications/bell.module.css';
import { Count, MenuIcon } from './menu-link';
import { useMenus } from './use-menus';

/** Menu entries that also stand beside the bell, where their counts show with no menu open. */
export function Shortcuts(): ReactElement[] {
  return useMenus()
    .more.filter(({ shortcut }) => shortcut)
    .map((item) => (
      <NavLink key={item.path} to={item.path} className={styles.bell}>
        <MenuIcon item={item} />
        <span className="visually-hidden">{item.label} </span>
        <Count count={item.count} />
      </NavLink>
    ));
}
