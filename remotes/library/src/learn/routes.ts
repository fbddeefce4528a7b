import type { RouteObject } from '@brushwork/shared/platform';
import { ArticleScreen, ArticlesScreen, LearnLayout } from './learn-screens';

export const routes: RouteObject[] = [
  {
    Component: LearnLayout,
    children: [
      { index: true, Component: ArticlesScreen },
      { path: ':id', Component: ArticleScreen },
    ],
  },
];
