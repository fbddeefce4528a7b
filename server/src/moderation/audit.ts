import { auditEntries } from '../audit/tables';
import { db } from '../platform/database/database';
import type { Member } from '../users/member';

/**
 * Moderators use the same calls as everybody, which leave no trace by themselves. What is done to
 * one's own post or art is not moderation.
 */
export async function auditModeration(
  { user, promotion }: Member,
  call: string,
  action: string,
  authorId: number,
): Promise<void> {
  if (authorId === user.id) return;
  await db().insert(auditEntries).values({
    actor_id: user.id,
    actor_role: user.role,
    promotion_id: promotion.id,
    about_user_id: authorId,
    call,
    action,
  });
}
