import type { OnboardingStep } from '@brushwork/contracts/api/onboarding';
import type { OnboardingStepKey } from '@brushwork/contracts/journey';

export const FINAL_ADDRESS = '/prestart/final';

/** Onboarding opens at `/prestart/basics`, so the welcome message shares that path. */
export function addressOf(key: OnboardingStepKey): string {
  return key === 'message' ? '/prestart/basics?step=message' : `/prestart/${key}`;
}

/** The first step that is still missing. */
export function nextAddress(steps: readonly OnboardingStep[]): string {
  const missing = steps.find(({ is_done }) => !is_done);
  return missing ? addressOf(missing.key) : FINAL_ADDRESS;
}
