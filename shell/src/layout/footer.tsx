import { Link, useSession } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import styles from './layout.module.css';
import { useMenus } from './use-menus';

export function Footer(): ReactElement {
  const { promotion } = useSession();
  const items = useMenus().footer;
  return (
    <footer className={styles.footer}>
      <p>
        {promotion ? `${promotion.program_name} · ${promotion.organization.name}` : 'Brushwork'}
      </p>
      {items.length > 0 && (
        <nav aria-label="Footer">
          <ul className={styles.footerLinks}>
            {items.map(({ path, label }) => (
              <li key={path}>
                <Link to={path}>{label}</Link>
              </li>
            ))}
          </ul>
        </nav>
      )}
    </footer>
  );
}
