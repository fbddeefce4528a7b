import type { OnboardingStep } from '@brushwork/contracts/api/onboarding';
import { ONBOARDING_STEPS, type OnboardingStepKey } from '@brushwork/contracts/journey';
import { eq } from 'drizzle-orm';
import { isEnrollmentOpen } from '../competitions/queries';
import { contentIn, presentContent } from '../content/content';
import type { Visitor } from '../http/visitor';
import { db, transaction } from '../platform/database/database';
import { conflict } from '../platform/errors';
import { lineupFor } from '../registry/lineup';
import { responsesOf } from '../surveys/rounds';
import { surveyOf } from '../surveys/survey';
import { teamOf } from '../teams/membership';
import { setUserFlags } from '../users/flags';
import { type Member, weekFor } from '../users/member';
import { onboardingSteps } from './tables';
import { markUnlocksSeen } from './unlocks';

type Newcomer = Member & Visitor;

async function isOffered(key: OnboardingStepKey, newcomer: Newcomer): Promise<boolean> {
  const { id, flags } = newcomer.promotion;
  if (key === 'goal') return flags.is_goal_page_enabled;
  if (key === 'connect_device') return flags.is_devices_enabled;
  if (key === 'emotional_survey') return (await surveyOf(id)).items.length > 0;
  if (key !== 'team') return true;
  if (!(await isEnrollmentOpen(newcomer.promotion))) return false;
  const { remotes } = await lineupFor(newcomer);
  return remotes.some(({ manifest }) => manifest.slots['onboarding.team']);
}

async function stepsDone(member: Member): Promise<Set<OnboardingStepKey>> {
  const rows = await db()
    .select()
    .from(onboardingSteps)
    .where(eq(onboardingSteps.user_id, member.user.id));
  const done = new Set(rows.map(({ key }) => key));
  if ((await responsesOf(member)).length > 0) done.add('emotional_survey');
  if (member.user.flags.has_seen_team_tutorial || (await teamOf(member))) done.add('team');
  return done;
}

/** The steps that apply in the member's promotion, in the order of its `prestart` content. */
export async function stepsFor(newcomer: Newcomer): Promise<OnboardingStep[]> {
  const done = await stepsDone(newcomer);
  const steps: OnboardingStep[] = [];
  for (const item of await contentIn(newcomer.promotion.id, 'prestart')) {
    const key = ONBOARDING_STEPS.find((step) => step === item.key);
    if (!key || !(await isOffered(key, newcomer))) continue;
    const { title, content_html } = presentContent(item, newcomer);
    steps.push({ key, title, content_html, is_done: done.has(key) });
  }
  return steps;
}

export async function completeStep({ user }: Member, key: OnboardingStepKey): Promise<void> {
  // Only a response to the survey completes its step.
  if (key === 'emotional_survey') return;
  await db().insert(onboardingSteps).values({ user_id: user.id, key }).onConflictDoNothing();
}

export async function finishOnboarding(newcomer: Newcomer): Promise<void> {
  if (newcomer.user.flags.has_seen_tutorial) return;
  const missing = (await stepsFor(newcomer)).find(({ is_done }) => !is_done);
  if (missing) throw conflict(`One step is still to do: ${missing.title}`);
  await transaction(async () => {
    // To someone who joins late, nothing that is already unlocked is news.
    await markUnlocksSeen(newcomer, { activities: weekFor(newcomer), styles: weekFor(newcomer) });
    await setUserFlags(newcomer.user.id, { has_seen_tutorial: true });
  });
}
