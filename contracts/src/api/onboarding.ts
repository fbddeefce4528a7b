import { z } from 'zod';
import { ONBOARDING_STEPS } from '../journey';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { nothing, one } from './schemas';

const stepKey = z.enum(ONBOARDING_STEPS);

export const onboardingStep = z.object({
  key: stepKey,
  title: z.string(),
  content_html: z.string(),
  is_done: z.boolean(),
});
export type OnboardingStep = z.infer<typeof onboardingStep>;

export const onboardingRoutes = defineRoutes({
  'GET /api/onboarding': {
    summary: "The caller's onboarding steps, in order",
    access: { who: PARTICIPANT_ROLES },
    response: one(z.array(onboardingStep)),
  },
  'PUT /api/onboarding/steps/{key}': {
    summary: 'Mark a step as done. The survey step is done by answering the survey.',
    access: { who: PARTICIPANT_ROLES },
    params: { key: stepKey },
    response: one(z.array(onboardingStep)),
  },
  'POST /api/onboarding/finish': {
    summary: 'End onboarding for good. Refused while a step is missing.',
    access: { who: PARTICIPANT_ROLES },
    response: nothing,
  },
  'POST /api/session/due_form': {
    summary: 'The address of a due survey or evaluation, given once in each session; then null',
    access: { who: PARTICIPANT_ROLES },
    response: one(z.object({ path: z.string().nullable() })),
  },
  'PUT /api/unlocks/seen': {
    summary: "Record that the caller has been told of a week's new activities or styles",
    access: { who: PARTICIPANT_ROLES },
    body: z.object({ kind: z.enum(['activities', 'styles']), week: z.int().min(1).max(1000) }),
    response: nothing,
  },
});
export type OnboardingRoutes = typeof onboardingRoutes;
