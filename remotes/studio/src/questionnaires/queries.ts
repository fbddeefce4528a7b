import type { EvaluationForm } from '@brushwork/contracts/api/evaluations';
import type { Survey } from '@brushwork/contracts/api/surveys';
import { useQuery } from '@brushwork/shared/platform';
import { api } from '../api';

/** Asked for on each visit, and then left alone, so that no form changes under someone's hands. */
const ONCE_A_VISIT = { gcTime: 0, staleTime: Number.POSITIVE_INFINITY };

export function useSurvey(): ReturnType<typeof useQuery<Survey>> {
  return useQuery({
    ...ONCE_A_VISIT,
    queryKey: ['studio', 'survey-form'],
    queryFn: async () => (await api('GET /api/survey')).data,
  });
}

export function useDueEvaluations(): ReturnType<typeof useQuery<EvaluationForm[]>> {
  return useQuery({
    ...ONCE_A_VISIT,
    queryKey: ['studio', 'due-evaluations'],
    queryFn: async () => (await api('GET /api/evaluations/due')).data,
  });
}

export function useInitialAssessment(): ReturnType<typeof useQuery<EvaluationForm | null>> {
  return useQuery({
    queryKey: ['studio', 'initial-assessment'],
    queryFn: async () => (await api('GET /api/evaluations/registration')).data,
  });
}
