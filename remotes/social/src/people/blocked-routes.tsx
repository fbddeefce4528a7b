import { type RouteObject, usePageTitle } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { BlockedPeople } from './blocked-people';
import { usePeopleChanges } from './use-people-changes';

/** Among the settings, for promotions that have no friends page to hold the list. */
function BlockedScreen(): ReactElement {
  usePageTitle('Blocked People');
  usePeopleChanges();
  return (
    <Page title="Blocked People" width="medium">
      <BlockedPeople />
    </Page>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: BlockedScreen }];
