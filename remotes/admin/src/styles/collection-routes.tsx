import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';
import { StylesFrame } from './styles-frame';

export const routes: RouteObject[] = [
  {
    Component: StylesFrame,
    children: [
      { index: true, element: <Navigate to="list" replace /> },
      lazyScreen('list', () => import('./collection-list-screen'), 'CollectionListScreen'),
      lazyScreen('create', () => import('./collection-screen'), 'CollectionScreen'),
      lazyScreen('edit/:collectionId', () => import('./collection-screen'), 'CollectionScreen'),
    ],
  },
];
