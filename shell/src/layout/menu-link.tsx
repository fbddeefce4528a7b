import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import { Link, useLocation } from '@brushwork/shared/platform';
import { Icon } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './header.module.css';
import type { MenuItem } from './menus';

const MAX_COUNT_SHOWN = 99;
const PLAIN_ICON = 'M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8';

export function Count({ count }: { count: number }): ReactElement | null {
  if (count <= 0) return null;
  return (
    <span className={styles.count}>
      {count > MAX_COUNT_SHOWN ? `${MAX_COUNT_SHOWN}+` : count}
      <span className="visually-hidden"> new</span>
    </span>
  );
}

export function MenuIcon({ item }: { item: MenuItem }): ReactElement {
  return (
    <Icon
      iconNode={[['path', { d: item.icon ?? PLAIN_ICON, key: 'icon' }]]}
      size={22}
      strokeWidth={1.75}
    />
  );
}

export function MenuLink({
  item,
  onClick,
}: {
  item: MenuItem;
  onClick?: () => void;
}): ReactElement {
  const { pathname } = useLocation();
  const isOpen = [item.path, ...(item.also ?? [])].some((path) => isUnderPrefix(pathname, path));
  return (
    <Link to={item.path} aria-current={isOpen ? 'page' : undefined} onClick={onClick}>
      <MenuIcon item={item} />
      <span className={styles.label}>{item.label}</span>
      <Count count={item.count} />
    </Link>
  );
}
