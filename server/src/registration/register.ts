import type { Registration } from '@brushwork/contracts/api/registration';
import { eq } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import { requireGoodPassword } from '../passwords/policy';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { conflict } from '../platform/errors';
import { chosenLocation, profileColumns } from '../profiles/fields';
import type { PromotionRecord } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { spendAccountMail } from '../users/account-mail';
import { createUser } from '../users/create';
import { hashPassword } from '../users/passwords';
import type { UserRecord } from '../users/tables';
import { lockUser } from '../users/update';
import { requireUsableEmail } from './addresses';
import { memberRegistered } from './events';
import { mailWelcome } from './mail';
import { obstacleFor } from './opening';

type Applicant = Visitor & { promotion: PromotionRecord };

async function requireOpen(visitor: Applicant): Promise<void> {
  const obstacle = await obstacleFor(visitor);
  if (obstacle) throw conflict(obstacle.message);
}

/** Where places are limited, registrations take turns, so that two can't both have the last. */
async function takePlace(visitor: Applicant): Promise<void> {
  const { id, max_participants } = visitor.promotion;
  if (max_participants === null) return;
  await db()
    .select({ id: promotions.id })
    .from(promotions)
    .where(eq(promotions.id, id))
    .for('no key update');
  await requireOpen(visitor);
}

export async function register(
  visitor: Applicant,
  form: Registration,
  ip: string,
): Promise<UserRecord> {
  const { promotion } = visitor;
  await requireOpen(visitor);
  await requireUsableEmail(form.email, promotion);
  requireGoodPassword(promotion.organization, form.password);
  const profile = profileColumns(form.profile, promotion);
  const location_id = await chosenLocation(promotion, form.location_id);
  const password_hash = await hashPassword(form.password);
  const mustWait = promotion.allowed_email_domains.length > 0;

  return transaction(async () => {
    await takePlace(visitor);
    const user = await createUser({
      ...profile,
      promotion_id: promotion.id,
      location_id,
      email: form.email,
      password_hash,
      terms_accepted_at: now(),
      awaits_verification: mustWait,
      awaited_opt_in: mustWait ? form.opted_in_individual_leaderboard : null,
      opted_in_individual_leaderboard: !mustWait && form.opted_in_individual_leaderboard,
    });
    await memberRegistered.emit({ member: { user, promotion }, assessment: form.assessment });
    await mailWelcome({ user, promotion });
    // Last, because everyone in an office shares the row that counts their network.
    await spendAccountMail(promotion, form.email, ip);
    return lockUser(user.id);
  });
}
