import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { FollowedScreen, FollowingScreen } from './following-screens';
import { postRoute } from './post-screen';
import { FilterScreen, WallFrame } from './wall-screens';

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="/wall/all" replace /> },
  postRoute,
  {
    Component: WallFrame,
    children: [
      { path: 'all', Component: FilterScreen },
      { path: 'filter/view/:filter', Component: FilterScreen },
      { path: 'filter/following', Component: FollowingScreen },
      { path: 'filter/following/view/:filter', Component: FollowedScreen },
    ],
  },
];
