import type {
  ActivityFeelings,
  ResultRoutes,
  Results,
  SurveyResults,
} from '@brushwork/contracts/api/results';
import type { Work, WorkRoutes } from '@brushwork/contracts/api/works';
import { createApi, useQuery, useUser } from '@brushwork/shared/platform';

const api = createApi<ResultRoutes & WorkRoutes>();

type Loading<Data> = ReturnType<typeof useQuery<Data>>;

/** Nearly everything that a participant does changes their results, so each visit asks again. */
function useOwn<Data>(name: string, load: (id: number) => Promise<{ data: Data }>): Loading<Data> {
  const { id } = useUser();
  return useQuery({
    queryKey: ['studio', 'results', name],
    queryFn: async () => (await load(id)).data,
    staleTime: 0,
  });
}

export function useResults(): Loading<Results> {
  return useOwn('totals', (id) => api('GET /api/users/{id}/eop', { params: { id } }));
}

export function useWhatHelps(): Loading<ActivityFeelings[]> {
  return useOwn('helps', (id) => api('GET /api/users/{id}/what_helps', { params: { id } }));
}

export function useSurveyResults(): Loading<SurveyResults> {
  return useOwn('survey', (id) => api('GET /api/users/{id}/survey_results', { params: { id } }));
}

export function useFinishedWorks(): Loading<Work[]> {
  return useOwn('works', () => api('GET /api/works', { query: { completed: true } }));
}
