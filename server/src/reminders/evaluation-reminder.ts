import { type Day, spellDay } from '../calendar/days';
import { evaluationsDue } from '../evaluations/due';
import { fromTemplate } from '../mail/templates';
import { promotionOrigin } from '../promotions/hosts';
import { mailMember } from '../subscriptions/mail-member';
import type { Member } from '../users/member';
import { claimOnce } from './claims';

/** Reminds a member once of each evaluation. Several that are due together share one message. */
export async function remindOfEvaluations(member: Member, day: Day): Promise<void> {
  const { user, promotion } = member;
  const closingDays: (Day | null)[] = [];
  for (const { id, end_date } of await evaluationsDue(member)) {
    if (await claimOnce(user.id, `evaluation:${id}`, day)) closingDays.push(end_date);
  }
  if (closingDays.length === 0) return;

  const [closesOn] = closingDays.filter((closing) => closing !== null).sort();
  await mailMember(member, 'email_reminders', {
    ...(await fromTemplate('evaluation', member)),
    paragraphs: closesOn ? [`It is open until ${spellDay(closesOn)}.`] : [],
    action: { label: 'Take Program Evaluation', url: `${promotionOrigin(promotion)}/usereval` },
  });
}
