import type { PromotionListRoutes, PromotionRow } from '@brushwork/contracts/api/promotion-list';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import {
  createApi,
  Link,
  Navigate,
  NavLink,
  Outlet,
  useLocation,
  useNavigate,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import { buttonClass, EmptyState, Page, Tabs, tabClass } from '@brushwork/shared/ui';
import { type ReactElement, useMemo } from 'react';
import { Loaded } from '../kit/loaded';
import { ManagedPromotion, usePromotionQuery } from '../kit/managed-promotion';
import { ChosenPlace } from '../kit/place';
import { Note, Screen } from '../kit/screen';
import { dayText } from '../kit/when';
import styles from './dashboard.module.css';
import { PromotionSwitcher } from './promotion-switcher';
import { RegionSelectors } from './region-selectors';
import { DASHBOARD_PATH, tabsFor } from './tabs';
import { type Choice, useChoice } from './use-choice';

const api = createApi<PromotionListRoutes>();

function phaseOf(promotion: Promotion): string {
  if (!promotion.has_started) return `Starts ${dayText(promotion.starts_on)}`;
  if (promotion.has_ended) return `Ended ${dayText(promotion.ends_on)}`;
  return `Week ${promotion.current_week} of ${promotion.weeks}`;
}

interface BodyProps {
  promotion: Promotion;
  /** What staff can switch between. A coordinator has only their own. */
  promotions?: PromotionRow[];
  onChoose: (choice: Choice) => void;
}

function Body({ promotion, promotions, onChoose }: BodyProps): ReactElement {
  const { role } = useUser();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const tabs = tabsFor(role, promotion);
  const open = tabs.find(({ path }) => isUnderPrefix(pathname, `${DASHBOARD_PATH}/${path}`));
  const promotion_id = promotions && promotion.id;
  if (!open) {
    const search = promotion_id ? `?promotion_id=${promotion_id}` : '';
    return <Navigate to={`${DASHBOARD_PATH}/${tabs[0]?.path}${search}`} replace />;
  }

  return (
    <>
      <div className={styles.bar}>
        <div className={styles.about}>
          <strong>{promotion.name}</strong>
          <Note>
            {promotion.organization.name} · {phaseOf(promotion)}
            {role === 'Master' && (
              <>
                {' · '}
                <Link to={`/promotion/${promotion.id}`}>Set-up</Link>
              </>
            )}
          </Note>
        </div>
        <div className={styles.selectors}>
          {promotions && (
            <PromotionSwitcher
              promotions={promotions}
              onChoose={(id) => navigate(`${DASHBOARD_PATH}/${open.path}?promotion_id=${id}`)}
            />
          )}
          {!open.ignoresPlace && (
            <RegionSelectors onChoose={(location) => onChoose({ promotion_id, location })} />
          )}
        </div>
      </div>
      <Tabs label="Dashboard" className={styles.tabs}>
        {tabs.map(({ label, path }) => (
          <NavLink key={path} to={`${DASHBOARD_PATH}/${path}`} className={tabClass}>
            {label}
          </NavLink>
        ))}
      </Tabs>
      <Outlet key={promotion.id} />
    </>
  );
}

function PromotionDashboard(props: Omit<BodyProps, 'promotion'> & { id: number }): ReactElement {
  return (
    <Loaded query={usePromotionQuery(props.id)} failure="Promotion could not be loaded.">
      {(promotion) => (
        <ManagedPromotion value={promotion}>
          <Body {...props} promotion={promotion} />
        </ManagedPromotion>
      )}
    </Loaded>
  );
}

function NoPromotions(): ReactElement {
  const canCreate = useUser().role === 'Master';
  const create = (
    <Link to="/promotion/new" className={buttonClass('primary')}>
      New promotion
    </Link>
  );
  return (
    <Screen title="Dashboard">
      <EmptyState title="There are no promotions yet" action={canCreate && create}>
        {!canCreate && 'A Master can assign one to you.'}
      </EmptyState>
    </Screen>
  );
}

function StaffDashboard(props: { id?: number; onChoose: BodyProps['onChoose'] }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'dashboard', 'promotions'],
    queryFn: async () => (await api('GET /api/promotions', { query: { page_size: 0 } })).data,
  });
  return (
    <Loaded query={query} failure="Grouped Promotions could not be loaded.">
      {(promotions) => {
        const id =
          props.id ?? (promotions.find((row) => row.phase === 'running') ?? promotions[0])?.id;
        if (!id) return <NoPromotions />;
        return <PromotionDashboard id={id} promotions={promotions} onChoose={props.onChoose} />;
      }}
    </Loaded>
  );
}

export function DashboardFrame(): ReactElement {
  const { promotion_id: ownId } = useUser();
  const [{ promotion_id, location }, choose] = useChoice();
  const place = useMemo(() => ({ location }), [location]);
  return (
    <Page>
      <ChosenPlace value={place}>
        {ownId ? (
          <PromotionDashboard id={ownId} onChoose={choose} />
        ) : (
          <StaffDashboard id={promotion_id} onChoose={choose} />
        )}
      </ChosenPlace>
    </Page>
  );
}
