import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';
import { StylesFrame } from './styles-frame';

export const routes: RouteObject[] = [
  {
    Component: StylesFrame,
    children: [
      { index: true, element: <Navigate to="list" replace /> },
      lazyScreen('list', () => import('./style-list-screen'), 'StyleListScreen'),
      lazyScreen('create', () => import('./style-screen'), 'NewStyleScreen'),
      lazyScreen('edit/:styleId', () => import('./style-screen'), 'EditStyleScreen'),
    ],
  },
];
