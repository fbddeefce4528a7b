import type { HandOff } from '@brushwork/contracts/api/sign-on';
import { eq } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { conflict, invalid, Refusal } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { hashToken } from '../platform/tokens';
import { promotionOrigin, resolveHost } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { ticketAddress } from './addresses';
import { flatClaims } from './identity';
import { latestPromotion } from './latest-promotion';
import { type Settings, signOnSettings } from './tables';
import { issueTicketAtOnce } from './trips';

const WRONG_KEY = 'The key is not valid.';

const HAND_OFFS: RateLimit = {
  name: 'hand-off',
  max: 10_000,
  windowMinutes: 1,
  message: 'Too many hand-offs.',
};

export function portalAddress({ portal_url }: Settings, wanted: string): string {
  const address = new URL(portal_url);
  address.searchParams.set('url', wanted);
  return address.href;
}

/** The promotion and page that a portal names. Without `url`, the first page of `fallback`. */
async function pageAt(
  { organization_id }: Settings,
  url: string | undefined,
  fallback: PromotionRecord | null,
): Promise<{ promotion: PromotionRecord; redirect: string }> {
  const page = url && URL.canParse(url) ? new URL(url) : undefined;
  const promotion = url ? (await resolveHost(page?.host ?? '')).promotion : fallback;
  if (promotion?.organization_id !== organization_id) {
    throw invalid("Give the address of a page in one of this organization's promotions.", 'url');
  }
  return { promotion, redirect: page ? page.pathname + page.search + page.hash : '/' };
}

/** Returns the one-use address at which the person whom a portal vouches for comes in. */
export async function handOff(body: HandOff, host: PromotionRecord | null): Promise<string> {
  const byKey = eq(signOnSettings.wskey_hash, hashToken(body.wskey ?? body.key ?? ''));
  const [settings] = await db().select().from(signOnSettings).where(byKey);
  if (!settings) throw new Refusal(401, WRONG_KEY);
  if (!settings.is_sso_enabled || settings.method !== 'portal') {
    throw conflict('The portal hand-off is not enabled for this organization.');
  }
  const { organization_id } = settings;
  await spend(HAND_OFFS, organization_id);
  const { promotion, redirect } = await pageAt(settings, body.url, host);
  const { identifier } = body;
  const claims = flatClaims({ identifier, ...body.claims });
  const ticket = await issueTicketAtOnce({
    organization_id,
    promotion_id: promotion.id,
    redirect,
    identity: { issuer: 'portal', subject: identifier, claims, session: {} },
  });
  return ticketAddress(promotion, ticket);
}

/** Checks what a portal would send, and returns the address that a visitor would be sent to. */
export async function testPortal(
  settings: Settings,
  { key, url }: { key?: string; url?: string },
): Promise<string> {
  if (key !== undefined && hashToken(key) !== settings.wskey_hash) throw invalid(WRONG_KEY, 'key');
  const latest = await latestPromotion(settings.organization_id);
  if (!url && !latest) throw conflict('This organization has no open promotion to test with.');
  const { promotion, redirect } = await pageAt(settings, url, latest);
  return portalAddress(settings, promotionOrigin(promotion) + redirect);
}
