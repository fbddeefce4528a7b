import type { NotificationContent } from '@brushwork/contracts/notifications';
import { notify } from '../notifications/notify';
import { db } from '../platform/database/database';
import { type Member, todayFor } from '../users/member';
import { type BadgeRecord, badgeAwards } from './tables';

export function newsOf({ id, name }: BadgeRecord): NotificationContent {
  return {
    type: 'badge',
    key: `badge:${id}`,
    title: 'You earned a badge',
    message: `${name} is now in your collection.`,
    link: `/profile/badges?badge=${id}`,
  };
}

/** Gives a member those of the badges that they lack, and tells them. Call it in a transaction. */
export async function award(member: Member, due: readonly BadgeRecord[]): Promise<void> {
  if (due.length === 0) return;
  const earned = { user_id: member.user.id, earned_on: todayFor(member) };
  const added = await db()
    .insert(badgeAwards)
    .values(due.map(({ id }) => ({ ...earned, badge_id: id })))
    .onConflictDoNothing()
    .returning({ id: badgeAwards.badge_id });
  for (const badge of due.filter(({ id }) => added.some((row) => row.id === id))) {
    await notify({ userId: member.user.id, ...newsOf(badge) });
  }
}
