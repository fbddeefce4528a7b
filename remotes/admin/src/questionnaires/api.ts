import type {
  EvaluationDefinition,
  EvaluationEditingRoutes,
} from '@brushwork/contracts/api/evaluation-editing';
import type { SurveyEditingRoutes } from '@brushwork/contracts/api/survey-editing';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';

export const api = createApi<SurveyEditingRoutes & EvaluationEditingRoutes>();

export const DEFINITION_FAILURE = 'Evaluation Definition could not be found';
export const PROMPT_FAILURE = 'CustomPrompt could not be found';

export function useDefinitions(): Loading<EvaluationDefinition[]> {
  const params = { promotion_id: useManagedPromotion().id };
  return useQuery({
    queryKey: ['admin', 'evaluation editor', 'definitions', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/evaluation_definitions', { params })).data,
  });
}
