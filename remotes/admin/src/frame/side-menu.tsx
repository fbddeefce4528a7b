import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import { Link, useLocation } from '@brushwork/shared/platform';
import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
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

/** A long menu beside its screen. On a phone it folds into one button. */
export function SideMenu({ label, base, groups, heading, children }: SideMenuProps): ReactElement {
  const { pathname } = useLocation();
  const [isUnfolded, setUnfolded] = useState(false);
  const listId = useId();
  const links = Object.values(groups).flat();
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
            <div key={group}>
              <p className={styles.group}>{group}</p>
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
            </div>
          ))}
        </div>
      </nav>
      {children}
    </div>
  );
}
