import type { UserChanges } from '@brushwork/contracts/api/profiles';
import { hasRole } from '@brushwork/contracts/roles';
import { requireCurrentPassword } from '../passwords/current-password';
import { policyFor, requireGoodPassword } from '../passwords/policy';
import { setPassword } from '../passwords/set-password';
import { transaction } from '../platform/database/database';
import { forbidden, invalid } from '../platform/errors';
import { isDisabled } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { moveAddress } from '../registration/verification';
import { mailAccount, promotionOf } from '../users/account-mail';
import { hashPassword } from '../users/passwords';
import type { UserRecord } from '../users/tables';
import { updateUser } from '../users/update';
import { chosenLocation, profileColumns } from './fields';

async function newLocation(
  user: UserRecord,
  promotion: PromotionRecord | null,
  wanted: number | undefined,
): Promise<number | undefined> {
  if (!promotion || wanted === undefined || wanted === user.location_id) return undefined;
  // Their location decides whose records they see.
  if (hasRole(user.role, ['Regional Coordinator', 'Location Coordinator'])) {
    throw invalid('Only an administrator can move a coordinator.', 'location_id');
  }
  return (await chosenLocation(promotion, wanted)) ?? undefined;
}

export async function changeAddress(user: UserRecord, email: string): Promise<UserRecord> {
  await mailAccount(user, {
    subject: 'Your email address was changed',
    heading: 'Your email address was changed',
    paragraphs: [
      `Your account now uses ${email}, and no more mail will come here.`,
      'If that was not you, tell your coordinator.',
    ],
  });
  return moveAddress(user, email);
}

/** Applies a user's changes to their own account: all of them, or none. */
export async function changeSettings(
  { user, sessionId }: { user: UserRecord; sessionId: number },
  changes: UserChanges,
): Promise<UserRecord> {
  const promotion = await promotionOf(user);
  if (promotion && isDisabled(promotion)) throw forbidden('This program has closed.');
  const { profile = {}, goal, password } = changes;
  const email = changes.email === user.email ? undefined : changes.email;
  if (goal !== undefined && !promotion?.flags.is_goal_page_enabled) {
    throw forbidden('This feature is not part of your program.');
  }
  const columns = {
    ...profileColumns(profile, promotion),
    location_id: await newLocation(user, promotion, changes.location_id),
    goal,
    opted_in_individual_leaderboard: changes.opted_in_individual_leaderboard,
    opted_in_friends_leaderboard: changes.opted_in_friends_leaderboard,
  };
  if (password) requireGoodPassword(await policyFor(user), password);
  if (email || password) await requireCurrentPassword(user, changes.current_password);
  const hash = password && (await hashPassword(password));

  return transaction(async () => {
    let changed = await updateUser(user.id, columns);
    if (hash) changed = await setPassword(user.id, hash, sessionId);
    return email ? changeAddress(changed, email) : changed;
  });
}
