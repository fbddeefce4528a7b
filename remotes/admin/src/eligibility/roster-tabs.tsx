import { NavLink } from '@brushwork/shared/platform';
import { Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useRosterPaths } from './paths';

export function RosterTabs(): ReactElement {
  const paths = useRosterPaths();
  return (
    <Tabs label="Roster">
      <NavLink to={paths.records} end className={tabClass}>
        People
      </NavLink>
      <NavLink to={paths.files} className={tabClass}>
        Files
      </NavLink>
    </Tabs>
  );
}
