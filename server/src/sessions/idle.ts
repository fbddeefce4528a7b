import { IDLE_TIMEOUT } from '@brushwork/contracts/limits';
import { eq, lte, type SQL } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import type { PromotionRecord } from '../promotions/queries';
import { promotionOf } from '../users/account-mail';
import type { UserRecord } from '../users/tables';
import { sessions } from './tables';

const LIMIT_MS = (IDLE_TIMEOUT.quietSeconds + IDLE_TIMEOUT.countdownSeconds) * 1000;

/** A burst of writes is noted once. */
const NOTE_EVERY_MS = 5000;

/** On the dashboard, a coordinator follows their own promotion. */
export async function timesOut(user: UserRecord, host: PromotionRecord | null): Promise<boolean> {
  return (host ?? (await promotionOf(user)))?.flags.is_timeout_enabled ?? false;
}

const idleSince = (): Date => new Date(now().getTime() - LIMIT_MS);

export const hasIdled = (activeAt: Date): boolean => activeAt <= idleSince();

export const isIdle = (): SQL => lte(sessions.active_at, idleSince());

/** Called for each write. Reads never count, because a page makes them with nobody there. */
export async function noteActivity({
  user,
  promotion,
  sessionId,
  activeAt,
}: Visitor): Promise<void> {
  if (!user || !sessionId || !activeAt) return;
  if (Math.abs(now().getTime() - activeAt.getTime()) < NOTE_EVERY_MS) return;
  if (!(await timesOut(user, promotion))) return;
  await db().update(sessions).set({ active_at: now() }).where(eq(sessions.id, sessionId));
}
