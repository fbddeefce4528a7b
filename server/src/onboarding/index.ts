import { onboardingRoutes } from '@brushwork/contracts/api/onboarding';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { isDisabled } from '../promotions/clock';
import { claimDueForm, dueForm } from './due-form';
import { completeStep, finishOnboarding, stepsFor } from './steps';
import { countUnlocks, markUnlocksSeen } from './unlocks';

/** Leads a participant through the program: its first steps, its unlocks, and the forms due. */
export const onboardingDomain: Domain = {
  routes: implement(onboardingRoutes, {
    'GET /api/onboarding': async (call) => ({ data: await stepsFor(call) }),

    'PUT /api/onboarding/steps/{key}': async (call) => {
      await completeStep(call, call.params.key);
      return { data: await stepsFor(call) };
    },

    'POST /api/onboarding/finish': async (call) => {
      await finishOnboarding(call);
      return { data: null };
    },

    'POST /api/session/due_form': async (call) => ({
      data: { path: await claimDueForm(call, call.sessionId) },
    }),

    'PUT /api/unlocks/seen': async (call) => {
      await markUnlocksSeen(call, { [call.body.kind]: call.body.week });
      return { data: null };
    },
  }),

  async sessionFacts({ user, promotion, impersonatorId }) {
    if (!promotion || user?.promotion_id !== promotion.id) return {};
    if (!user.flags.has_seen_tutorial || isDisabled(promotion)) return {};
    // Nobody else may answer for them.
    const form = impersonatorId ? undefined : await dueForm({ user, promotion });
    return {
      tags: form ? ['FormDue'] : [],
      banners: form ? [form] : [],
      counters: await countUnlocks({ user, promotion }),
    };
  },
};
