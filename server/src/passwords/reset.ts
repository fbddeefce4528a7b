import type { MailLink } from '../mail/layout';
import { queueMail } from '../mail/queue';
import { transaction } from '../platform/database/database';
import { invalid, type Refusal } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { confirmEmail } from '../registration/verification';
import { forgiveAttempts } from '../sessions/attempts';
import { accountName } from '../sessions/authenticate';
import { refusePasswordsIn } from '../sso/policy';
import { promotionOf, siteOrigin } from '../users/account-mail';
import { holderOf, issueToken, redeemToken } from '../users/account-tokens';
import { hashPassword } from '../users/passwords';
import type { UserRecord } from '../users/tables';
import { policyFor, requireGoodPassword } from './policy';
import { setPassword } from './set-password';

const deadLink = (): Refusal =>
  invalid('This reset link has expired or has already been used.', 'thing');

/** Mails one link for each of an address's accounts, to be opened on the given host. */
export function mailResetLinks(
  accounts: readonly UserRecord[],
  promotion: PromotionRecord | null,
): Promise<void> {
  return transaction(async () => {
    const [first] = accounts;
    if (!first) return;
    const isOne = accounts.length === 1;
    const links: MailLink[] = [];
    for (const account of accounts) {
      await refusePasswordsIn(await promotionOf(account));
      links.push({
        label: isOne ? 'Choose a new password' : await accountName(account),
        url: `${siteOrigin(promotion)}/welcome?reset_password=${await issueToken('reset', account)}`,
      });
    }
    await queueMail({
      kind: 'account',
      promotion,
      to: first.email,
      userId: first.id,
      content: {
        subject: 'Reset your password',
        heading: 'Reset your password',
        paragraphs: [
          isOne
            ? `Someone asked to reset the password for ${first.email}. The link works once, for an hour.`
            : `${first.email} has more than one account. Choose the one whose password you want to reset. Each link works once, for an hour.`,
        ],
        ...(isOne ? { action: links[0] } : { choices: links }),
        footnote: 'If you did not ask for this, ignore it. Your password stays as it is.',
      },
    });
  });
}

export async function resetPassword(token: string, password: string): Promise<void> {
  const holder = await holderOf('reset', token);
  if (!holder) throw deadLink();
  requireGoodPassword(await policyFor(holder), password);
  const hash = await hashPassword(password);

  await transaction(async () => {
    const user = await redeemToken('reset', token);
    if (!user) throw deadLink();
    await setPassword(user.id, hash);
    await forgiveAttempts(user.email, [user.promotion_id, null]);
    // The link reached them, which proves the address as well as a verification link would.
    await confirmEmail(user.id);
  });
}
