import { Link, Navigate, Outlet, type RouteObject, useParams } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { contentRoutes } from '../content/routes';
import { eligibilityRoutes } from '../eligibility/routes';
import { Loaded } from '../kit/loaded';
import { ManagedPromotion, usePromotionQuery } from '../kit/managed-promotion';
import { PlainFrame } from '../kit/plain-frame';
import { Note } from '../kit/screen';
import { libraryRoutes } from '../libraries/routes';
import { locationRoutes } from '../locations/routes';
import { mailRoutes } from '../mail/routes';
import { programRoutes } from '../program/routes';
import { newPromotionRoutes, setUpRoutes } from '../promotions/routes';
import { questionnaireRoutes } from '../questionnaires/routes';
import { retentionRoutes } from '../retention/routes';
import { signOnRoutes } from '../sign-on/routes';
import { endOfProgramRoutes } from '../stats/routes';
import { teamForward } from '../teams/routes';
import { thresholdRoutes } from '../thresholds/routes';
import { userRoutes } from '../users/routes';
import { PROMOTION_MENU } from './promotion-menu';
import { SideMenu } from './side-menu';

function PromotionFrame(): ReactElement {
  const query = usePromotionQuery(Number(useParams().promotionId));
  return (
    <Page>
      <Loaded query={query} failure="Promotion could not be loaded.">
        {(promotion) => (
          <ManagedPromotion key={promotion.id} value={promotion}>
            <SideMenu
              label="Promotion"
              base={`/promotion/${promotion.id}`}
              groups={PROMOTION_MENU}
              heading={
                <>
                  <strong>{promotion.name}</strong>
                  <Note>
                    <Link to={`/coordinator/dashboard/stats?promotion_id=${promotion.id}`}>
                      Open its dashboard
                    </Link>
                  </Note>
                </>
              }
            >
              <Outlet />
            </SideMenu>
          </ManagedPromotion>
        )}
      </Loaded>
    </Page>
  );
}

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="/promotions" replace /> },
  { path: 'new', Component: PlainFrame, children: newPromotionRoutes },
  {
    path: ':promotionId',
    Component: PromotionFrame,
    children: [
      ...setUpRoutes,
      ...signOnRoutes,
      ...retentionRoutes,
      ...userRoutes,
      ...locationRoutes,
      ...eligibilityRoutes,
      ...programRoutes,
      ...thresholdRoutes,
      ...contentRoutes,
      ...questionnaireRoutes,
      ...libraryRoutes,
      ...mailRoutes,
      ...endOfProgramRoutes,
      teamForward,
    ],
  },
];
