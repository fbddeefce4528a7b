import {
  MAIL_TOPICS,
  type MailTopic,
  UNSUBSCRIBE_FAILURE,
} from '@brushwork/contracts/subscriptions';
import { invalid } from '../platform/errors';
import { sign, verify } from '../platform/site-secret';
import { hashToken } from '../platform/tokens';
import { promotionOrigin } from '../promotions/hosts';
import { findUser } from '../users/find';
import type { Member } from '../users/member';
import type { UserRecord } from '../users/tables';

const PURPOSE = 'unsubscribe';

/** Ties a link to the address that it was sent to, without spelling the address out. */
const fingerprint = (email: string): string => hashToken(email).slice(0, 12);

export function unsubscribePath(token: string): string {
  return `/unsubscribe?token=${encodeURIComponent(token)}`;
}

/** The page for a person, and the address that a mail provider posts to. Neither ever expires. */
export function unsubscribeLinks(
  { user, promotion }: Member,
  topic: MailTopic,
): { page: string; oneClick: string } {
  const path = unsubscribePath(sign(PURPOSE, `${user.id}:${topic}:${fingerprint(user.email)}`));
  const origin = promotionOrigin(promotion);
  return { page: origin + path, oneClick: `${origin}/api${path}` };
}

/** Refuses a token that this site did not sign, or whose account no longer has that address. */
export async function readUnsubscribeToken(
  token: string,
): Promise<{ user: UserRecord; topic: MailTopic }> {
  const [id, topicName, sentTo] = verify(PURPOSE, token)?.split(':') ?? [];
  const topic = MAIL_TOPICS.find((name) => name === topicName);
  if (!topic) throw invalid(UNSUBSCRIBE_FAILURE, 'token');
  const user = await findUser(Number(id));
  if (!user || fingerprint(user.email) !== sentTo) throw invalid(UNSUBSCRIBE_FAILURE, 'token');
  return { user, topic };
}
