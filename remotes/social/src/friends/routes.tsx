import {
  Navigate,
  NavLink,
  Outlet,
  type RouteObject,
  usePageTitle,
  usePromotion,
} from '@brushwork/shared/platform';
import { Page, Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { BlockedPeople } from '../people/blocked-people';
import { usePeopleChanges } from '../people/use-people-changes';
import { FriendsScreen } from './friends-screen';
import { SentScreen } from './sent-screen';

function FriendsLayout(): ReactElement {
  const { friend_label_plural } = usePromotion();
  usePageTitle(friend_label_plural);
  usePeopleChanges();
  return (
    <Page title={friend_label_plural} width="medium">
      <Tabs label={friend_label_plural}>
        <NavLink to="/profile/friends/all" className={tabClass}>
          All {friend_label_plural}
        </NavLink>
        <NavLink to="/profile/friends/requests" className={tabClass}>
          Sent Requests
        </NavLink>
        <NavLink to="/profile/friends/blocked" className={tabClass}>
          Blocked
        </NavLink>
      </Tabs>
      <Outlet />
    </Page>
  );
}

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="/profile/friends/all" replace /> },
  {
    Component: FriendsLayout,
    children: [
      { path: 'all', Component: FriendsScreen },
      { path: 'requests', Component: SentScreen },
      { path: 'blocked', Component: BlockedPeople },
    ],
  },
];
