import type { AccountChanges } from '@brushwork/contracts/api/user-admin';
import { and, eq, isNull } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { requireTimeZone } from '../calendar/zones';
import { beginEdit, lockForEditing } from '../editing/revisions';
import { invalid } from '../platform/errors';
import { changeAddress } from '../profiles/change-settings';
import { unlistCoordinator } from '../promotion-setup/coordinators';
import { SETUP_LOCK } from '../promotion-setup/save';
import { onPromotionClock } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { promotionOf } from '../users/account-mail';
import type { UserRecord } from '../users/tables';
import { lockUser, updateUser } from '../users/update';
import { requireAnotherMaster } from './last-master';
import { assignPromotions, checkedPlacement } from './placement';
import { readAccount } from './read-accounts';

function checkBacklogDate(day: string, promotion: PromotionRecord | null): void {
  if (!promotion || day < promotion.starts_on || day > promotion.ends_on) {
    throw invalid("That day is outside the program's dates.", 'backlog_date');
  }
}

/** Each call checks the role afresh. Open sockets and impersonations don't, so they are ended. */
async function endOutdatedSessions(before: UserRecord, after: UserRecord): Promise<void> {
  if (before.role === after.role) return;
  const theirs = eq(sessions.user_id, after.id);
  if (!after.promotion_id) await endSessions(theirs);
  else if (after.role === 'User') await endSessions(and(theirs, isNull(sessions.promotion_id)));
}

/** A Master's changes to anybody's account. Call it in a transaction. */
export async function changeAccount(id: number, changes: AccountChanges): Promise<void> {
  const { revision, email, super_coordinator_promotions, ...columns } = changes;
  // A role may change the coordinators list, and saving that list locks users after the promotion.
  if (columns.role) await lockForEditing(SETUP_LOCK);
  const shown = await beginEdit(`user:${id}`, revision, async () => {
    await lockUser(id);
    return readAccount(id);
  });
  const before = await lockUser(id);
  const promotion = await promotionOf(before);
  const placement = await checkedPlacement({ ...before, ...columns });
  if (columns.time_zone) requireTimeZone(columns.time_zone);
  if (columns.backlog_date) checkBacklogDate(columns.backlog_date, promotion);
  if (placement.role !== before.role) {
    await requireAnotherMaster(before);
    if (promotion && before.role === 'Coordinator')
      await unlistCoordinator(promotion.id, before.email);
    noteForAudit({ about: `${before.role} to ${placement.role}` });
  }

  const after = await updateUser(id, { ...columns, ...placement });
  const assigned = shown.super_coordinator_promotions.map((each) => each.id);
  await assignPromotions(after, super_coordinator_promotions ?? assigned);
  if (email && email !== before.email) {
    await onPromotionClock(promotion, () => changeAddress(after, email));
  }
  await endOutdatedSessions(before, after);
}
