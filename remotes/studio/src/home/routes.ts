import { queryClient, type RouteObject } from '@brushwork/shared/platform';
import { studioQuery } from '../works/queries';
import { StudioScreen } from './studio-screen';

export const routes: RouteObject[] = [
  {
    index: true,
    Component: StudioScreen,
    // On a first load the answer is already in the page, so the first render has the painting.
    loader: () => {
      void queryClient.prefetchQuery(studioQuery);
      return null;
    },
  },
];
