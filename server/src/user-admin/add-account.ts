import { noteForAudit } from '../audit/record';
import type { MailContent } from '../mail/layout';
import { conflict } from '../platform/errors';
import { onPromotionClock } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { signsOn } from '../sso/policy';
import { mailAccount, siteOrigin } from '../users/account-mail';
import { issueToken } from '../users/account-tokens';
import { createUser } from '../users/create';
import type { UserRecord } from '../users/tables';
import { assignPromotions, checkedPlacement } from './placement';

type NewAccount = Pick<UserRecord, 'email' | 'first_name' | 'last_name' | 'role'> & {
  location_id?: number | null;
  reseller_id?: number | null;
  super_coordinator_promotions?: number[];
};

async function invitation(
  user: UserRecord,
  promotion: PromotionRecord | null,
): Promise<MailContent> {
  const origin = siteOrigin(promotion);
  const place = promotion?.program_name ?? 'Brushwork';
  const as = user.role === 'User' ? '' : `, as a ${user.role}`;
  const welcome = {
    subject: `Your account in ${place}`,
    heading: `Welcome, ${user.first_name}`,
    paragraphs: [`An administrator has made you an account in ${place}${as}.`],
  };
  if (await signsOn(user)) return { ...welcome, action: { label: 'Log in', url: origin } };
  const url = `${origin}/welcome?reset_password=${await issueToken('reset', user)}`;
  return {
    ...welcome,
    action: { label: 'Choose your password', url },
    footnote: `The link works for an hour. After that, choose "Forgot your password?" at ${origin}.`,
  };
}

/** Nobody but its owner ever knows an account's password, so it starts without one. */
export function addAccount(
  promotion: PromotionRecord | null,
  { super_coordinator_promotions = [], ...given }: NewAccount,
): Promise<UserRecord> {
  if (promotion?.is_default) throw conflict('The default promotion has no users.');
  return onPromotionClock(promotion, async () => {
    const promotion_id = promotion?.id ?? null;
    const wanted = { location_id: null, reseller_id: null, ...given, promotion_id };
    const user = await createUser({
      ...wanted,
      ...(await checkedPlacement(wanted)),
      // That is their own choice to make.
      opted_in_individual_leaderboard: false,
    });
    await assignPromotions(user, super_coordinator_promotions);
    await mailAccount(user, await invitation(user, promotion));
    noteForAudit({ about_user_id: user.id, about: `As ${user.role}` });
    return user;
  });
}
