import {
  Navigate,
  NavLink,
  Outlet,
  usePageTitle,
  useParams,
  usePromotion,
  useTags,
} from '@brushwork/shared/platform';
import { Page, Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { viewsOf } from './views';
import { Wall } from './wall';
import styles from './wall.module.css';

export function WallFrame(): ReactElement {
  const promotion = usePromotion();
  const views = viewsOf(promotion, useTags());
  usePageTitle(promotion.wall_label);
  return (
    <Page title={promotion.wall_label} width="medium">
      <Tabs label="Views" className={styles.views}>
        {views.map(({ path, label }) => (
          <NavLink key={path} to={path} className={tabClass}>
            {label}
          </NavLink>
        ))}
      </Tabs>
      <Outlet />
    </Page>
  );
}

export function FilterScreen(): ReactElement {
  const promotion = usePromotion();
  const { filter = 'all' } = useParams();
  const view = viewsOf(promotion, useTags()).find((offered) => offered.filter === filter);
  if (!view) return <Navigate to="/wall/all" replace />;
  return (
    <Wall
      key={filter}
      view={{ wallable_id: promotion.id, filter: view.filter }}
      empty={view.empty}
      hasComposer={filter === 'all'}
    />
  );
}
