import { eq } from 'drizzle-orm';
import { lockForEditing } from '../editing/revisions';
import { files } from '../files/tables';
import { removeStanding } from '../leaderboards/standings';
import { forgetMember } from '../messages/forget-member';
import { db, transaction } from '../platform/database/database';
import { withMemberLock } from '../points/ledger';
import { onPromotionClock } from '../promotions/clock';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { removeFromTeams } from '../teams/roster';
import { requireAnotherMaster } from '../user-admin/last-master';
import { promotionOf } from '../users/account-mail';
import { findUser } from '../users/find';
import { type UserRecord, users } from '../users/tables';
import { discardFiles } from './discard';
import { erasingUser } from './events';
import { removeTraces } from './traces';

async function deleteUser(user: UserRecord): Promise<void> {
  await forgetMember(user);
  await removeTraces(user);
  await erasingUser.emit(user);
  await endSessions(eq(sessions.user_id, user.id));

  // This lock holds back any new row that would point at them, such as an upload under way.
  const isThem = eq(users.id, user.id);
  await db().select({ id: users.id }).from(users).where(isThem).for('update');
  const uploads = await db()
    .select({ id: files.id })
    .from(files)
    .where(eq(files.owner_id, user.id));
  await db().delete(users).where(isThem);
  await discardFiles(uploads.map(({ id }) => id));
}

/** Removes a person, their data and their files, all or nothing. Doing it again does nothing. */
export function eraseUser(id: number): Promise<void> {
  return transaction(async () => {
    await lockForEditing(`user:${id}`);
    const user = await findUser(id);
    if (!user) return;
    await requireAnotherMaster(user);
    const promotion = await promotionOf(user);
    if (!promotion) return deleteUser(user);

    await onPromotionClock(promotion, async () => {
      await removeFromTeams({ user, promotion });
      await withMemberLock({ user, promotion }, async () => {
        await removeStanding(id);
        await deleteUser(user);
      });
    });
  });
}
