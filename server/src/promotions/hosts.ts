import { and, eq } from 'drizzle-orm';
import { hostnameIn, publicOrigin } from '../http/origin';
import type { Visitor } from '../http/visitor';
import { cached } from '../platform/cache';
import { config } from '../platform/config';
import { findPromotions, type PromotionRecord } from './queries';
import { promotions } from './tables';

export const DEMO_SUBDOMAIN = 'demo';

const MAX_HOST_LENGTH = 253;

function subdomainOf(hostname: string): string | undefined {
  const { demo, baseDomain, listenAddress } = config();
  if (demo && (hostname === baseDomain || hostname === listenAddress)) return DEMO_SUBDOMAIN;
  return hostname.endsWith(`.${baseDomain}`)
    ? hostname.slice(0, -baseDomain.length - 1)
    : undefined;
}

const promotionAt = cached('host', async (hostname: string): Promise<PromotionRecord | null> => {
  const subdomain = subdomainOf(hostname);
  const match = subdomain ? eq(promotions.subdomain, subdomain) : eq(promotions.domain, hostname);
  return (await findPromotions(and(match, eq(promotions.is_default, false))))[0] ?? null;
});

/** Reads a `Host` header. */
export async function resolveHost(header: string): Promise<Pick<Visitor, 'host' | 'promotion'>> {
  const hostname = hostnameIn(header);
  if (hostname === config().dashboardHost) return { host: 'dashboard', promotion: null };
  const promotion = hostname.length <= MAX_HOST_LENGTH ? await promotionAt(hostname) : null;
  return { host: promotion ? 'promotion' : 'unknown', promotion };
}

/** The address of a promotion's site, for links in mail. It never comes from a request's headers. */
export function promotionOrigin(promotion: Pick<PromotionRecord, 'subdomain' | 'domain'>): string {
  return publicOrigin(promotion.domain ?? `${promotion.subdomain}.${config().baseDomain}`);
}

export function dashboardOrigin(): string {
  return publicOrigin(config().dashboardHost);
}
