import { Outlet } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

/** The margins around screens that have no menu of their own. */
export function PlainFrame(): ReactElement {
  return (
    <Page>
      <Outlet />
    </Page>
  );
}
