import type { RouteObject } from '@brushwork/shared/platform';
import { ContentPage } from '../../content/content-page';
import { StoreLinks } from '../../mobile-app/store-links';

export const routes: RouteObject[] = [
  {
    index: true,
    element: (
      <ContentPage category="mobile_overlay" title="Mobile App">
        <StoreLinks />
      </ContentPage>
    ),
  },
];
