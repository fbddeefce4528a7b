import { type Session, session } from '@brushwork/contracts/api/sessions';
import { domains } from '../domains';
import type { Visitor } from '../http/visitor';
import { now } from '../platform/clock';
import { config } from '../platform/config';
import { presentPromotion } from '../promotions/present';
import { presentUser } from '../users/present';

/** All that the shell is told about a visitor, gathered from every domain. */
export async function describeSession(visitor: Visitor): Promise<Session> {
  const { host, promotion, user } = visitor;
  const facts = await Promise.all(domains.map((domain) => domain.sessionFacts?.(visitor) ?? {}));

  // Parsed here as well as in the API, because the page's HTML carries the result too.
  return session.parse({
    host,
    demo: config().demo,
    now: now().toISOString(),
    promotion: promotion && (await presentPromotion(promotion, user)),
    user: user && (await presentUser(user)),
    waiting_email: visitor.waitingUser?.email,
    tags: facts.flatMap(({ tags }) => tags ?? []),
    counters: Object.assign({}, ...facts.map(({ counters }) => counters)),
    banners: facts.flatMap(({ banners }) => banners ?? []),
  } satisfies Session);
}
