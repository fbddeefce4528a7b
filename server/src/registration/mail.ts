import type { MailLink } from '../mail/layout';
import { fromTemplate } from '../mail/templates';
import { mailAccount, promotionOf, siteOrigin } from '../users/account-mail';
import { issueToken } from '../users/account-tokens';
import type { Member } from '../users/member';
import type { UserRecord } from '../users/tables';

const FOOTNOTE = 'The link works for 7 days. If you did not ask for this account, do not use it.';

async function verificationLink(user: UserRecord): Promise<MailLink> {
  const origin = siteOrigin(await promotionOf(user));
  const token = await issueToken('verify', user);
  return { label: 'Confirm my email address', url: `${origin}/verify?token=${token}` };
}

const request = (user: UserRecord): string =>
  user.awaits_verification
    ? 'One step is left: confirm that this address is yours, and you are in.'
    : 'Please confirm that this address is yours, so that invitations from colleagues reach you.';

export async function mailWelcome(member: Member): Promise<void> {
  const { user } = member;
  const words = await fromTemplate('welcome_main', member);
  if (user.email_verified_at) return mailAccount(user, { ...words, paragraphs: [] });
  await mailAccount(user, {
    ...words,
    paragraphs: [request(user)],
    action: await verificationLink(user),
    footnote: FOOTNOTE,
  });
}

export async function mailVerification(user: UserRecord): Promise<void> {
  await mailAccount(user, {
    subject: 'Confirm your email address',
    heading: 'Confirm your email address',
    paragraphs: [request(user)],
    action: await verificationLink(user),
    footnote: FOOTNOTE,
  });
}
