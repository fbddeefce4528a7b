import type { OnboardingStep } from '@brushwork/contracts/api/onboarding';
import type { OnboardingStepKey } from '@brushwork/contracts/journey';
import { queryClient, queryOptions, refreshSession, useNavigate } from '@brushwork/shared/platform';
import { api } from '../api';
import { nextAddress } from './addresses';

export const stepsQuery = queryOptions({
  queryKey: ['studio', 'onboarding'],
  queryFn: async (): Promise<OnboardingStep[]> => (await api('GET /api/onboarding')).data,
});

/** Once the session has lost its `Tutorial` tag, the route's guard leads home. */
export async function finishOnboarding(): Promise<void> {
  await api('POST /api/onboarding/finish');
  await refreshSession();
}

/** Marks a step as done, and goes on to the first that is still missing, or home. */
export function useAdvance(key: OnboardingStepKey): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    const { data: steps } = await api('PUT /api/onboarding/steps/{key}', { params: { key } });
    if (steps.every(({ is_done }) => is_done)) await finishOnboarding();
    else await navigate(nextAddress(steps));
    queryClient.setQueryData(stepsQuery.queryKey, steps);
  };
}
