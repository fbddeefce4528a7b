import { db, transaction } from '../platform/database/database';
import { domainEvent } from '../platform/domain-events';
import { invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import type { Member } from '../users/member';
import { blockOf, lockPair } from './blocks';
import { findColleague } from './colleagues';
import { blocks } from './tables';

export const personBlocked = domainEvent<{ blockerId: number; blockedId: number }>();

function announce(...userIds: number[]): void {
  for (const id of userIds) {
    push(rooms.user(id), 'blocks.changed', {});
    push(rooms.user(id), 'session.changed', {});
  }
}

export function block({ user, promotion }: Member, blockedId: number): Promise<void> {
  if (blockedId === user.id) throw invalid("You can't block yourself.", 'user_id');
  return transaction(async () => {
    if (!(await findColleague(promotion.id, blockedId))) {
      throw invalid('That person could not be found.', 'user_id');
    }
    await lockPair(user.id, blockedId);
    const added = await db()
      .insert(blocks)
      .values({ blocker_id: user.id, blocked_id: blockedId })
      .onConflictDoNothing()
      .returning();
    if (added.length === 0) return;
    await personBlocked.emit({ blockerId: user.id, blockedId });
    announce(user.id, blockedId);
  });
}

export async function unblock(blockerId: number, blockedId: number): Promise<void> {
  const removed = await db().delete(blocks).where(blockOf(blockerId, blockedId)).returning();
  if (removed.length > 0) announce(blockerId, blockedId);
}
