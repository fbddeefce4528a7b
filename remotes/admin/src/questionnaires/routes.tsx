import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

const EDIT = 'evaluations-definitions/:definitionId/edit';

export const questionnaireRoutes: RouteObject[] = [
  lazyScreen('emotional_fitness_survey', () => import('./survey-screen'), 'SurveyScreen'),
  lazyScreen('evaluations-definitions', () => import('./evaluations-screen'), 'EvaluationsScreen'),
  lazyScreen(
    'evaluations-definitions/new',
    () => import('./evaluation-screen'),
    'NewEvaluationScreen',
  ),
  lazyScreen(EDIT, () => import('./evaluation-screen'), 'EditEvaluationScreen'),
  ...['custom_prompts', `${EDIT}/custom_prompts`].map((path) =>
    lazyScreen(path, () => import('./prompts-screen'), 'PromptsScreen'),
  ),
];
