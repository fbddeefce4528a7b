import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import { Link, useLocation } from '@brushwork/shared/platform';
import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { Disclosure } from '../kit/disclosure';
import styles from './side-menu.module.css';

export interface MenuLink {
  label: string;
  /** Relative to the menu's base. The empty path is the base itself. */
  path: string;
  /** More paths under which this link counts as the open one. */
  also?: readonly string[];
}

export type MenuGroups = Record<string, readonly MenuLink[]>;

interface SideMenuProps {
  label: string;
  base: string;
  groups: MenuGroups;
  /** Says what the menu is about, above it. */
  heading?: ReactNode;
  children: ReactNode;
}

/** A longer menu unfolds only the group of the open screen, so that it fits in the window. */
const MAX_UNFOLDED_LINKS = 12;

/** A menu beside its screen. On a phone it folds into one button. */
export function SideMenu({ label, base, groups, heading, children }: SideMenuProps): ReactElement {
  const { pathname } = useLocation();
  const [isUnfolded, setUnfolded] = useState(false);
  const listId = useId();
  const links = Object.values(groups).flat();
  const isShort = links.length <= MAX_UNFOLDED_LINKS;
  const current =
    links.find(({ path, also = [] }) =>
      [path, ...also].some((prefix) => prefix && isUnderPrefix(pathname, `${base}/${prefix}`)),
    ) ?? links[0];

  return (
    <div className={styles.frame}>
      <nav aria-label={label} className={styles.menu}>
        {heading && <div className={styles.heading}>{heading}</div>}
        <button
          type="button"
          className={styles.fold}
          aria-expanded={isUnfolded}
          aria-controls={listId}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {current?.label}
          <ChevronDown size={20} />
        </button>
        <div id={listId} className={styles.groups}>
          {Object.entries(groups).map(([group, members]) => (
            <Disclosure
              key={group}
              summary={group}
              open={isShort || members.some((link) => link === current)}
            >
              <ul aria-label={group}>
                {members.map((link) => (
                  <li key={link.path}>
                    <Link
                      to={link.path ? `${base}/${link.path}` : base}
                      aria-current={link === current ? 'page' : undefined}
                      onClick={() => setUnfolded(false)}
                    >
                      {link.label}
                    </Link>
                  </li>
                ))}
              </ul>
            </Disclosure>
          ))}
        </div>
      </nav>
      {children}
    </div>
  );
}
