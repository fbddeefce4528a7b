import type { IncomingHttpHeaders } from 'node:http';
import type { HostKind } from '@brushwork/contracts/remote';
import { onPromotionClock } from '../promotions/clock';
import { resolveHost } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { hasLoggedOutOffline, sessionTokenIn } from '../sessions/cookie';
import { findSession } from '../sessions/sessions';
import type { UserRecord } from '../users/tables';
import { holdsPilotPass } from '../welcome/pilot';

/** Who is asking, and on which host. */
export interface Visitor {
  host: HostKind | 'unknown';
  /** The host's promotion. */
  promotion: PromotionRecord | null;
  user: UserRecord | null;
  sessionId: number | null;
  /** When the session was last used by a person. */
  activeAt?: Date;
  /** Holds a session, but may do nothing until they verify their address. `user` is then null. */
  waitingUser?: UserRecord;
  /** The Master who is acting as `user`. */
  impersonatorId?: number;
  /** Has given the pilot password. */
  isPilot?: boolean;
}

/** Serves API calls, pages and sockets alike. */
export async function identify(headers: IncomingHttpHeaders): Promise<Visitor> {
  const { host, promotion } = await resolveHost(headers.host ?? '');
  const token = host === 'unknown' ? undefined : sessionTokenIn(headers.cookie);
  return onPromotionClock(promotion, async () => {
    const session = token ? await findSession(token, promotion) : undefined;
    // The session's id stays known, so that the browser can finish its logout.
    const user = hasLoggedOutOffline(headers.cookie) ? undefined : session?.user;
    const waitingUser = user?.awaits_verification ? user : undefined;
    return {
      host,
      promotion,
      user: user && !waitingUser ? user : null,
      sessionId: session?.id ?? null,
      activeAt: session?.active_at,
      waitingUser,
      impersonatorId: session?.impersonator_id ?? undefined,
      isPilot: promotion !== null && holdsPilotPass(headers.cookie, promotion),
    };
  });
}
