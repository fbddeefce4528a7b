import type { Registration } from '@brushwork/contracts/api/registration';
import { eq } from 'drizzle-orm';
import { claimByAddress, claimIdentifier } from '../eligibility/claims';
import { checkForVisitor } from '../eligibility/visitor-check';
import { requireGoodPassword } from '../passwords/policy';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { chosenLocation, profileColumns } from '../profiles/fields';
import { promotions } from '../promotions/tables';
import { spendAccountMail } from '../users/account-mail';
import { createUser } from '../users/create';
import { hashPassword } from '../users/passwords';
import type { UserRecord } from '../users/tables';
import { lockUser } from '../users/update';
import { requireUsableEmail } from './addresses';
import { memberRegistered } from './events';
import { mailWelcome } from './mail';
import { type Applicant, requireOpen } from './opening';
import { confirmEmail } from './verification';

/** Someone who comes through single sign-on has no password, and an address that is vouched for. */
export type Application = Omit<Registration, 'password'> & {
  password: string | null;
  isEmailConfirmed?: boolean;
};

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
  form: Application,
  ip: string,
): Promise<UserRecord> {
  const { promotion } = visitor;
  await requireOpen(visitor);
  await requireUsableEmail(form.email, promotion);
  const listed = promotion.flags.is_verification_enabled
    ? await checkForVisitor(promotion.id, form.identifier, ip)
    : undefined;
  if (form.password !== null) requireGoodPassword(promotion.organization, form.password);
  const profile = profileColumns(form.profile, promotion);
  const location_id = await chosenLocation(promotion, form.location_id ?? listed?.location_id);
  const password_hash = form.password === null ? null : await hashPassword(form.password);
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
    if (listed) await claimIdentifier({ user, promotion }, listed.identifier);
    else await claimByAddress(promotion.id, { email: user.email });
    await memberRegistered.emit({ member: { user, promotion }, assessment: form.assessment });
    if (form.isEmailConfirmed) await confirmEmail(user.id);
    const registered = await lockUser(user.id);
    await mailWelcome({ user: registered, promotion });
    // Last, because everyone in an office shares the row that counts their network.
    await spendAccountMail(promotion, form.email, ip);
    return registered;
  });
}
