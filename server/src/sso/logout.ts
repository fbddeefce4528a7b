import { and, eq, inArray, notInArray, or, sql } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import { db } from '../platform/database/database';
import { log } from '../platform/log';
import { promotions } from '../promotions/tables';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { faultFrom } from './faults';
import type { ProviderSession } from './identity';
import { signOnFor } from './policy';
import { PROVIDERS } from './providers';
import { samlClient } from './saml';
import { type Settings, signOnSessions } from './tables';

/** Only a session that began at a provider has one. A Master's, even as someone else, does not. */
export async function providerSessionOf(sessionId: number): Promise<ProviderSession | undefined> {
  const mine = eq(signOnSessions.session_id, sessionId);
  return (await db().select().from(signOnSessions).where(mine))[0]?.provider_session;
}

/** Where logging out goes on to. A provider that is down does not stop it. */
export async function providerLogoutUrl(
  { promotion }: Visitor,
  session: ProviderSession,
): Promise<string | undefined> {
  const settings = await signOnFor(promotion);
  if (!settings || !promotion) return undefined;
  if (settings.logout_url || settings.method === 'portal') return settings.logout_url || undefined;
  try {
    return await PROVIDERS[settings.method].logoutUrl(settings, session, String(promotion.id));
  } catch (error) {
    log.warn({ fault: faultFrom(error).message }, "A provider's logout could not be found");
    return undefined;
  }
}

/** Ends the sessions that a SAML provider's signed request names, and returns the way back to it. */
export async function answerLogoutRequest(settings: Settings, query: string): Promise<string> {
  const client = samlClient(settings);
  const { profile, relayState } = await client.validateRedirectAsync(query);
  if (!profile) throw new Error('The message is not a logout request.');

  const stored = sql`${signOnSessions.provider_session} -> 'saml'`;
  const named = JSON.stringify({ nameID: profile.nameID, sessionIndex: profile.sessionIndex });
  const theirs = db()
    .select({ id: signOnSessions.session_id })
    .from(signOnSessions)
    .where(sql`${stored} @> ${named}::text::jsonb`);
  const sites = db()
    .select({ id: promotions.id })
    .from(promotions)
    .where(eq(promotions.organization_id, settings.organization_id));
  const isNamed = and(inArray(sessions.id, theirs), inArray(sessions.promotion_id, sites));
  // A coordinator's session on the dashboard came by a link, so the provider can't name it.
  const isCarriedOver = and(
    inArray(sessions.user_id, db().select({ id: sessions.user_id }).from(sessions).where(isNamed)),
    notInArray(sessions.id, db().select({ id: signOnSessions.session_id }).from(signOnSessions)),
  );
  if (profile.nameID) await endSessions(or(isNamed, isCarriedOver));
  return client.getLogoutResponseUrlAsync(profile, relayState ?? '', {}, true);
}
