import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import { NavLink, useLocation } from '@brushwork/shared/platform';
import { Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './layout.module.css';
import { useMenus } from './use-menus';

/** Drawn by the layout, because a tab's screen may belong to any remote. */
export function SettingsTabs(): ReactElement | null {
  const { pathname } = useLocation();
  const { settings } = useMenus();
  if (settings.length < 2 || !settings.some(({ path }) => isUnderPrefix(pathname, path))) {
    return null;
  }
  return (
    <div className={styles.settingsTabs}>
      <Tabs label="Settings">
        {settings.map(({ path, label }) => (
          <NavLink key={path} to={path} className={tabClass}>
            {label}
          </NavLink>
        ))}
      </Tabs>
    </div>
  );
}
