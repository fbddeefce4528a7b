import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const programRoutes: RouteObject[] = [
  lazyScreen('activities', () => import('../activities/activities-screen'), 'ActivitiesScreen'),
  lazyScreen('activities/new', () => import('../activities/activity-screen'), 'NewActivityScreen'),
  lazyScreen(
    'activities/:activityId',
    () => import('../activities/activity-screen'),
    'ActivityScreen',
  ),
  lazyScreen('badges', () => import('../badges/badges-screen'), 'BadgesScreen'),
  lazyScreen('badges/new', () => import('../badges/badge-screen'), 'NewBadgeScreen'),
  lazyScreen('badges/:badgeId/edit', () => import('../badges/badge-screen'), 'BadgeScreen'),
  lazyScreen('levels', () => import('../levels/levels-screen'), 'LevelsScreen'),
  lazyScreen(
    'competitions',
    () => import('../competitions/competitions-screen'),
    'CompetitionsScreen',
  ),
  lazyScreen(
    'competition/new',
    () => import('../competitions/competition-screen'),
    'NewCompetitionScreen',
  ),
  lazyScreen(
    'competition/:competitionId/edit',
    () => import('../competitions/competition-screen'),
    'CompetitionScreen',
  ),
  lazyScreen(
    'competition/:competitionId/behaviors',
    () => import('../behaviors/behaviors-screens'),
    'CompetitionBehaviorsScreen',
  ),
  ...['behaviors', 'competition-behaviors'].map((path) =>
    lazyScreen(path, () => import('../behaviors/behaviors-screens'), 'DefaultBehaviorsScreen'),
  ),
];
