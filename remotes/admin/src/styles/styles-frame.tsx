import { NavLink, Outlet } from '@brushwork/shared/platform';
import { Page, Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

export function StylesFrame(): ReactElement {
  return (
    <Page>
      <Tabs label="Styles">
        <NavLink to="/workstyles" className={tabClass}>
          Work styles
        </NavLink>
        <NavLink to="/collections" className={tabClass}>
          Collections
        </NavLink>
      </Tabs>
      <Outlet />
    </Page>
  );
}
