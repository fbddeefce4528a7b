import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const setUpRoutes: RouteObject[] = [
  lazyScreen('', () => import('./overview-screen'), 'OverviewScreen'),
  lazyScreen('edit', () => import('./settings/details-screen'), 'DetailsScreen'),
  lazyScreen('features', () => import('./settings/features-screen'), 'FeaturesScreen'),
  lazyScreen('theme', () => import('./settings/theme-screen'), 'ThemeScreen'),
  lazyScreen('labels', () => import('./settings/labels-screen'), 'LabelsScreen'),
  lazyScreen('coordinators', () => import('./settings/coordinators-screen'), 'CoordinatorsScreen'),
  lazyScreen('participant_video', () => import('./videos/videos-screen'), 'VideosScreen'),
  lazyScreen('poster', () => import('./poster/poster-screen'), 'PosterScreen'),
  { path: 'create', element: <Navigate to="/promotion/new" replace /> },
];

export const newPromotionRoutes: RouteObject[] = ['', 'create'].map((path) =>
  lazyScreen(path, () => import('./guide/guide-screen'), 'GuideScreen'),
);
