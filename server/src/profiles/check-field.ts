import { emailAddress } from '@brushwork/contracts/api/profiles';
import type { Visitor } from '../http/visitor';
import { policyFor, requireGoodPassword } from '../passwords/policy';
import { invalid, signInRequired } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { PromotionRecord } from '../promotions/queries';
import { requireUsableEmail } from '../registration/addresses';
import { requireOpen } from '../registration/opening';
import { refusePasswordsIn } from '../sso/policy';
import { promotionOf } from '../users/account-mail';

interface Field {
  field: 'email' | 'password';
  value: string;
}

/** A check says whether an address has an account, so checks are counted. */
const BY_USER: RateLimit = {
  name: 'check',
  max: 100,
  windowMinutes: 60,
  message: 'Too many checks.',
};
const BY_NETWORK: RateLimit = { ...BY_USER, name: 'check-network', max: 5000 };

async function checkEmail(
  value: string,
  promotion: PromotionRecord | null,
  own?: string,
): Promise<void> {
  const { data: email, error } = emailAddress.safeParse(value);
  if (error) throw invalid(error.issues[0]?.message ?? error.message, 'email');
  if (email !== own) await requireUsableEmail(email, promotion);
}

/** Refuses a value as settings would, or for a visitor who is signed out, as registration would. */
export async function checkField(
  visitor: Visitor,
  { field, value }: Field,
  ip: string,
): Promise<void> {
  const { user, promotion } = visitor;
  if (user) {
    await spend(BY_USER, user.id);
    if (field === 'password') return requireGoodPassword(await policyFor(user), value);
    return checkEmail(value, await promotionOf(user), user.email);
  }
  if (!promotion) throw signInRequired();
  await refusePasswordsIn(promotion);
  await requireOpen({ ...visitor, promotion });
  await spend(BY_NETWORK, `${promotion.id}:${ip}`);
  if (field === 'password') return requireGoodPassword(promotion.organization, value);
  return checkEmail(value, promotion);
}
