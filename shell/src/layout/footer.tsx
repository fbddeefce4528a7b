import { Link, useSession } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { choose, selectChoice } from '../consent/choices';
import { MobileAppButton } from '../mobile-app/mobile-app';
import { useShellState } from '../state/store';
import styles from './layout.module.css';
import { useMenus } from './use-menus';

function ContrastSwitch(): ReactElement {
  const isHigh = useShellState((state) => selectChoice(state, 'show_high_contrast'));
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isHigh}
      className={styles.contrast}
      onClick={() => choose('show_high_contrast', !isHigh)}
    >
      High contrast
    </button>
  );
}

export function Footer(): ReactElement {
  const { promotion, tags } = useSession();
  const items = useMenus().footer;
  return (
    <footer className={styles.footer}>
      {items.length > 0 && (
        <nav aria-label="Footer">
          <ul className={styles.footerLinks}>
            {items.map(({ path, label }) => (
              <li key={path}>
                <Link to={path}>{label}</Link>
              </li>
            ))}
            {tags.includes('MobileApp') && !tags.includes('Disabled') && (
              <li>
                <MobileAppButton />
              </li>
            )}
          </ul>
        </nav>
      )}
      <ContrastSwitch />
      <p>
        {promotion ? `${promotion.program_name} · ${promotion.organization.name}` : 'Brushwork'}
      </p>
    </footer>
  );
}
