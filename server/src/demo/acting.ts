import { answerQuiz } from '../activities/my-list';
import type { ActivityRecord } from '../activities/tables';
import type { Day } from '../calendar/days';
import { instantIn } from '../calendar/zones';
import { atInstant, now } from '../platform/clock';
import type { Member } from '../users/member';

/** Does something as if at a time of day in the member's zone, but never in the future. */
export function onDay<Result>(
  { user, promotion }: Member,
  day: Day,
  time: string,
  work: () => Result,
): Result {
  const instant = instantIn(user.time_zone ?? promotion.time_zone, day, time);
  return atInstant(new Date(Math.min(instant.getTime(), now().getTime())), work);
}

export async function passQuiz(member: Member, activity: ActivityRecord): Promise<void> {
  await answerQuiz(member, activity.id, activity.answers.indexOf(activity.correct_answer ?? ''));
}
