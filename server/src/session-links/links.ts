import { and, eq, isNull, lt } from 'drizzle-orm';
import { now, withOffset } from '../platform/clock';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { hashToken, randomToken } from '../platform/tokens';
import { onPromotionClock } from '../promotions/clock';
import { type PromotionRecord, promotionById } from '../promotions/queries';
import { belongsOnHost, type NewSession } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { siteOrigin } from '../users/account-mail';
import { userById } from '../users/find';
import type { UserRecord } from '../users/tables';
import { sessionLinks } from './tables';

const LIFE_MS = 2 * 60_000;

const LINKS: RateLimit = {
  name: 'session-link',
  max: 120,
  windowMinutes: 15,
  message: 'That is a lot of sign-in links.',
};

/** A link joins two hosts, and in the demo each has its own clock. */
const timeOn = (host: PromotionRecord | null): number =>
  withOffset(0, () => onPromotionClock(host, now)).getTime();

export interface NewSessionLink {
  user: UserRecord;
  /** The host that it opens. Null is the dashboard. */
  promotion: PromotionRecord | null;
  /** Where it leads on that host. Default: `/`. */
  path?: string;
  /** Default: false. */
  stayLoggedIn?: boolean;
  /** The session that asks. The link ends with it. */
  askedInSessionId?: number;
}

/**
 * An address that signs a user in, once, within two minutes. It asks for no further proof, so the
 * caller must have had all of it. The token is in the fragment, which no log or referrer gets.
 */
export async function issueSessionLink(link: NewSessionLink): Promise<string> {
  const { user, promotion, path = '/', stayLoggedIn = false, askedInSessionId } = link;
  await spend(LINKS, String(user.id));
  const token = randomToken();
  await db()
    .insert(sessionLinks)
    .values({
      token_hash: hashToken(token),
      user_id: user.id,
      promotion_id: promotion?.id,
      path,
      asked_in_session_id: askedInSessionId,
      stay_logged_in: stayLoggedIn,
      expires_at: new Date(timeOn(promotion) + LIFE_MS),
    });
  return `${siteOrigin(promotion)}/enter#${token}`;
}

const isForHost = (promotion: PromotionRecord | null) =>
  promotion ? eq(sessionLinks.promotion_id, promotion.id) : isNull(sessionLinks.promotion_id);

/** Uses up a link, and says which session it stands for. Of two requests, one gets the row. */
export async function redeemSessionLink(
  token: string,
  promotion: PromotionRecord | null,
): Promise<NewSession & { path: string }> {
  const dead = invalid('This link has expired or has already been used.', 'token');
  const [link] = await db()
    .delete(sessionLinks)
    .where(and(eq(sessionLinks.token_hash, hashToken(token)), isForHost(promotion)))
    .returning();
  if (!link || link.expires_at <= now()) throw dead;
  const user = await userById(link.user_id);
  if (!(await belongsOnHost(user, promotion))) throw dead;

  const session = { user, promotion, stayLoggedIn: link.stay_logged_in, path: link.path };
  if (!link.asked_in_session_id) return session;
  const [asker] = await db()
    .select()
    .from(sessions)
    .where(eq(sessions.id, link.asked_in_session_id));
  if (!asker) throw dead;
  // With a full term each time, going to and fro would keep someone in for ever on one sign-in.
  const askedOn = asker.promotion_id ? await promotionById(asker.promotion_id) : null;
  const secondsLeft = (asker.expires_at.getTime() - timeOn(askedOn)) / 1000;
  if (secondsLeft <= 0) throw dead;
  const impersonator =
    asker.user_id === user.id ? undefined : { id: asker.user_id, sessionId: asker.id };
  return { ...session, secondsLeft, impersonator };
}

export async function deleteExpiredLinks(promotion: PromotionRecord | null): Promise<void> {
  await db()
    .delete(sessionLinks)
    .where(and(isForHost(promotion), lt(sessionLinks.expires_at, now())));
}
