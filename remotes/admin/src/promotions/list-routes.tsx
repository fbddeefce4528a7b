import { Navigate, type RouteObject, useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { PlainFrame } from '../kit/plain-frame';
import { PromotionsScreen } from './promotions-screen';
import { api } from './queries';

function ToDefaultPromotion(): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'promotion', 'default'],
    queryFn: async () => (await api('GET /api/promotions/default')).data,
  });
  return (
    <Loaded query={query} failure="Promotion could not be loaded.">
      {({ id }) => <Navigate to={`/promotion/${id}`} replace />}
    </Loaded>
  );
}

export const routes: RouteObject[] = [
  {
    Component: PlainFrame,
    children: [
      { index: true, Component: PromotionsScreen },
      { path: 'default', Component: ToDefaultPromotion },
    ],
  },
];
