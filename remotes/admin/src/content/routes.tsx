import type { CategoryKey } from '@brushwork/contracts/content-categories';
import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';
import { CategoryFrame } from './category-frame';

const screens = (): RouteObject[] => [
  ...['', 'welcome'].map((path) =>
    lazyScreen(path, () => import('./category-screen'), 'CategoryScreen'),
  ),
  ...['editadd', 'edit'].map((path) =>
    lazyScreen(path, () => import('./item-screen'), 'ItemScreen'),
  ),
];

/** The editor of one category, at a path of its own under the promotion. */
export function categoryRoute(path: string, category: CategoryKey): RouteObject {
  return { path, element: <CategoryFrame own={{ category, path }} />, children: screens() };
}

export const contentRoutes: RouteObject[] = [
  lazyScreen('content', () => import('./categories-screen'), 'CategoriesScreen'),
  { path: 'content/:category', element: <CategoryFrame />, children: screens() },
  categoryRoute('tips', 'tips'),
  categoryRoute('thrive', 'thrive'),
];
