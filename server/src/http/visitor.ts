import type { IncomingHttpHeaders } from 'node:http';
import type { HostKind } from '@brushwork/contracts/remote';
import { onPromotionClock } from '../promotions/clock';
import { resolveHost } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { sessionTokenIn } from '../sessions/cookie';
import { findSession } from '../sessions/sessions';
import type { UserRecord } from '../users/tables';

/** Who is asking, and on which host. */
export interface Visitor {
  host: HostKind | 'unknown';
  /** The host's promotion. */
  promotion: PromotionRecord | null;
  user: UserRecord | null;
  sessionId: number | null;
}

/** Serves API calls, pages and sockets alike. */
export async function identify(headers: IncomingHttpHeaders): Promise<Visitor> {
  const { host, promotion } = await resolveHost(headers.host ?? '');
  const token = host === 'unknown' ? undefined : sessionTokenIn(headers.cookie);
  const session = token
    ? await onPromotionClock(promotion, () => findSession(token, promotion))
    : undefined;
  return { host, promotion, user: session?.user ?? null, sessionId: session?.id ?? null };
}
