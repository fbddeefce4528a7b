import { Navigate, Outlet, type RouteObject, useParams } from '@brushwork/shared/platform';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { type Shelf, type ShelfItem, useDaily, useItem } from '../shelf/shelf';
import { OpenedItem } from './opened-item';
import { SectionPage } from './section-page';

interface ShelfRoutes {
  /** `today` and `all`, for the plural prefix. */
  section: RouteObject[];
  /** `:id`, for the singular prefix. */
  single: RouteObject[];
}

/** Recipes and tips have the same three screens. */
export function shelfRoutes<Whole extends ShelfItem>(
  shelf: Shelf<ShelfItem, Whole>,
  Browse: ComponentType,
  view: (item: Whole) => ReactNode,
): ShelfRoutes {
  const { model } = shelf;
  const noun = model.toLowerCase();
  const today = { to: `/${noun}s/today`, label: `Today's ${model}` };
  const all = { to: `/${noun}s/all`, label: `All ${model}s` };

  function Daily(): ReactElement {
    return (
      <OpenedItem query={useDaily(shelf)} name={`Daily ${noun}`} instead={all}>
        {view}
      </OpenedItem>
    );
  }

  function Single(): ReactElement {
    return (
      <OpenedItem query={useItem(shelf, Number(useParams().id))} name={model} instead={all}>
        {view}
      </OpenedItem>
    );
  }

  const element = (
    <SectionPage label={`${model}s`} tabs={[today, all]}>
      <Outlet />
    </SectionPage>
  );
  const toToday = { index: true, element: <Navigate to={today.to} replace /> };
  const screens = [
    { path: 'today', Component: Daily },
    { path: 'all', Component: Browse },
  ];
  return {
    section: [toToday, { element, children: screens }],
    single: [toToday, { element, children: [{ path: ':id', Component: Single }] }],
  };
}
