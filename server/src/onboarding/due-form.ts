import type { Banner } from '@brushwork/contracts/api/sessions';
import { EVALUATION_PATH, SURVEY_PATH } from '@brushwork/contracts/journey';
import { evaluationsDue } from '../evaluations/due';
import { db } from '../platform/database/database';
import { isFollowUpDue } from '../surveys/rounds';
import { surveyOf } from '../surveys/survey';
import { type Member, todayFor } from '../users/member';
import { openedForms } from './tables';

/** The one form to ask a member for: the follow-up survey outranks an evaluation. */
export async function dueForm(member: Member): Promise<Banner | undefined> {
  if (!member.user.flags.has_seen_tutorial) return undefined;
  if (await isFollowUpDue(member)) {
    const { name } = await surveyOf(member.promotion.id);
    return { key: 'survey', text: `Complete ${name}`, path: SURVEY_PATH };
  }
  const [evaluation] = await evaluationsDue(member);
  if (!evaluation) return undefined;
  return {
    key: `evaluation:${evaluation.id}`,
    text: 'Take Program Evaluation',
    path: EVALUATION_PATH,
  };
}

/** The address of the due form, the first time that a session asks. Never before the start. */
export async function claimDueForm(member: Member, sessionId: number): Promise<string | null> {
  if (todayFor(member) < member.promotion.starts_on) return null;
  const form = await dueForm(member);
  if (!form) return null;
  const claimed = await db()
    .insert(openedForms)
    .values({ session_id: sessionId, key: form.key })
    .onConflictDoNothing()
    .returning();
  return claimed.length > 0 ? form.path : null;
}
