import type { QuizResult } from '@brushwork/contracts/api/activities';
import { and, eq, sql } from 'drizzle-orm';
import { earlier } from '../calendar/days';
import { db, onlyRow, prepared } from '../platform/database/database';
import { conflict, invalid, Refusal } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { credit, scoreOf, withMemberLock } from '../points/ledger';
import { type Member, todayFor } from '../users/member';
import { isSameAnswer } from './answers';
import { unlockedActivity } from './catalogue';
import { type ActivityRecord, type UserActivityRecord, userActivities } from './tables';

const selectListed = prepared((database) =>
  database
    .select()
    .from(userActivities)
    .where(
      and(
        eq(userActivities.user_id, sql.placeholder('user_id')),
        eq(userActivities.activity_id, sql.placeholder('activity_id')),
      ),
    )
    .prepare('select_user_activity'),
);

async function findListed(
  { user }: Member,
  activityId: number,
): Promise<UserActivityRecord | undefined> {
  return (await selectListed().execute({ user_id: user.id, activity_id: activityId }))[0];
}

export function listOf(userId: number): Promise<UserActivityRecord[]> {
  return db().select().from(userActivities).where(eq(userActivities.user_id, userId));
}

/** An activity already on the list keeps the day and the answer with which it was added. */
async function saveListed(
  member: Member,
  values: Pick<typeof userActivities.$inferInsert, 'activity_id' | 'is_active' | 'answer_idx'>,
): Promise<UserActivityRecord> {
  const date_answered = earlier(todayFor(member), member.promotion.ends_on);
  const listed = onlyRow(
    await db()
      .insert(userActivities)
      .values({ ...values, user_id: member.user.id, date_answered })
      .onConflictDoUpdate({
        target: [userActivities.user_id, userActivities.activity_id],
        set: { is_active: values.is_active },
      })
      .returning(),
  );
  push(rooms.user(member.user.id), 'activity.changed', { activity_id: values.activity_id });
  return listed;
}

function checkAnswer(activity: ActivityRecord, answerIndex: number): void {
  if (activity.question === null) throw conflict('This activity has no quiz.');
  const answer = activity.answers[answerIndex];
  if (answer === undefined) throw invalid('Choose one of the answers.', 'answer_idx');
  if (!isSameAnswer(answer, activity.correct_answer)) {
    throw new Refusal(
      406,
      activity.hint ?? 'Not quite. Read the activity again and have another go.',
    );
  }
}

/** Tries are free. The first right answer adds the activity and pays, on the member's today. */
export async function answerQuiz(
  member: Member,
  activityId: number,
  answerIndex: number,
): Promise<QuizResult> {
  const { ends_on, trivia_points } = member.promotion;
  const activity = await unlockedActivity(member, activityId);
  if (todayFor(member) > ends_on) throw conflict('Quizzes closed when the program ended.');
  checkAnswer(activity, answerIndex);

  return withMemberLock(member, async () => {
    const listed = await saveListed(member, {
      activity_id: activity.id,
      is_active: true,
      answer_idx: answerIndex,
    });
    const paid = await credit(member, {
      source: 'quiz',
      source_key: String(activity.id),
      label: `Quiz: ${activity.name}`,
      recorded_on: listed.date_answered,
      points: trivia_points,
    });
    return {
      user_activity: listed,
      explanation: activity.explanation,
      points_awarded: paid ? trivia_points : 0,
      recorded_on: listed.date_answered,
      total_points: (await scoreOf(member.user.id)).total_points,
    };
  });
}

export async function setListed(
  member: Member,
  activityId: number,
  isActive: boolean,
): Promise<UserActivityRecord> {
  const activity = await unlockedActivity(member, activityId);
  if (activity.question !== null && !(await findListed(member, activityId))) {
    throw conflict("Pass this activity's quiz to add it to your list.");
  }
  return saveListed(member, { activity_id: activityId, is_active: isActive });
}
