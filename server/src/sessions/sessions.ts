import { eq, lt, or, type SQL, sql } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { now } from '../platform/clock';
import { db, onlyRow, prepared, transaction } from '../platform/database/database';
import { gathered } from '../platform/database/gathered';
import { unseen } from '../platform/database/statement';
import { disconnect, push, rooms } from '../platform/realtime';
import { hashToken, randomToken } from '../platform/tokens';
import type { PromotionRecord } from '../promotions/queries';
import { reaches } from '../promotions/reach';
import { type UserRecord, users } from '../users/tables';
import { setSessionCookie } from './cookie';
import { hasIdled, timesOut } from './idle';
import { sessions } from './tables';

/** Also the server's bound on a browser session, since some browsers are never closed. */
const SESSION_SECONDS = 30 * 24 * 60 * 60;
const IMPERSONATION_SECONDS = 60 * 60;

const selectSessions = prepared((database) =>
  database
    .select({
      id: sessions.id,
      token_hash: sessions.token_hash,
      promotion_id: sessions.promotion_id,
      expires_at: sessions.expires_at,
      active_at: sessions.active_at,
      impersonator_id: sessions.impersonator_id,
      user: users,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.user_id))
    .where(sql`${sessions.token_hash} = any(${unseen('hashes', 'text[]')})`)
    .prepare('sessions_by_token'),
);

const sessionsBeside = gathered((hashes: string[]) => selectSessions().execute({ hashes }));

/** Whether a user may be signed in on a promotion's host or, given null, on the dashboard's. */
export async function belongsOnHost(
  user: UserRecord,
  promotion: PromotionRecord | null,
): Promise<boolean> {
  return promotion ? reaches(user, promotion) : user.role !== 'User';
}

interface LiveSession {
  id: number;
  active_at: Date;
  impersonator_id: number | null;
  user: UserRecord;
}

export async function findSession(
  token: string,
  promotion: PromotionRecord | null,
): Promise<LiveSession | undefined> {
  const hash = hashToken(token);
  const session = (await sessionsBeside(hash)).find(({ token_hash }) => token_hash === hash);
  if (!session || session.expires_at <= now()) return undefined;
  if (session.promotion_id !== (promotion?.id ?? null)) return undefined;
  if (hasIdled(session.active_at) && (await timesOut(session.user, promotion))) return undefined;
  return (await belongsOnHost(session.user, promotion)) ? session : undefined;
}

export interface NewSession {
  user: UserRecord;
  promotion: PromotionRecord | null;
  stayLoggedIn: boolean;
  /** The Master who will act as the user, and the session in which they asked to. */
  impersonator?: { id: number; sessionId: number };
  /** For one that comes from another session, and must not outlast it. */
  secondsLeft?: number;
}

/** Only the cookie holds the token. */
export function createSession({
  user,
  promotion,
  stayLoggedIn,
  impersonator,
  secondsLeft = SESSION_SECONDS,
}: NewSession): Promise<{ id: number; token: string }> {
  const seconds = Math.min(impersonator ? IMPERSONATION_SECONDS : SESSION_SECONDS, secondsLeft);
  return transaction(async () => {
    const token = randomToken();
    const added = await db()
      .insert(sessions)
      .values({
        token_hash: hashToken(token),
        user_id: user.id,
        promotion_id: promotion?.id,
        stay_logged_in: stayLoggedIn,
        impersonator_id: impersonator?.id,
        impersonator_session_id: impersonator?.sessionId,
        expires_at: new Date(now().getTime() + seconds * 1000),
      })
      .returning({ id: sessions.id });
    const session = { id: onlyRow(added).id, token };
    if (impersonator) return session;
    await db()
      .update(users)
      .set({ last_login_at: now(), failed_sign_ins: 0 })
      .where(eq(users.id, user.id));
    return session;
  });
}

export async function startSession(reply: FastifyReply, session: NewSession): Promise<void> {
  const { token } = await createSession(session);
  setSessionCookie(reply, token, session.stayLoggedIn ? SESSION_SECONDS : undefined);
}

/** Ends sessions and the impersonations begun in them, and tells and closes their open sockets. */
export async function endSessions(which: SQL | undefined): Promise<void> {
  if (!which) return;
  const chosen = await db().select({ id: sessions.id }).from(sessions).where(which);
  if (chosen.length === 0) return;
  const ids = sql`any(${`{${chosen.map(({ id }) => id)}}`}::integer[])`;
  const ending = or(eq(sessions.id, ids), eq(sessions.impersonator_session_id, ids));
  for (const { id } of await db().delete(sessions).where(ending).returning({ id: sessions.id })) {
    push(rooms.session(id), 'session.ended', {});
    disconnect(rooms.session(id));
  }
}

export const endSession = (id: number): Promise<void> => endSessions(eq(sessions.id, id));

export const isExpired = (): SQL => lt(sessions.expires_at, now());
