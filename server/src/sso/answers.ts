import type { SignOnProblem } from '@brushwork/contracts/sign-on';
import { log } from '../platform/log';
import { findPromotion, type PromotionRecord } from '../promotions/queries';
import { siteOrigin } from '../users/account-mail';
import { noticeAddress, ticketAddress } from './addresses';
import { faultFrom } from './faults';
import { latestPromotion } from './latest-promotion';
import { answerLogoutRequest } from './logout';
import { PROVIDERS } from './providers';
import type { Settings } from './tables';
import { findTrip, issueTicket, takeAnswer } from './trips';

function problemAddress(
  promotion: PromotionRecord | null,
  problem: SignOnProblem,
  redirect = '/',
): string {
  return noticeAddress(promotion, String(new URLSearchParams({ problem, redirect })));
}

/**
 * Checks a provider's answer, and returns where the browser goes next. This step reads no cookie,
 * since a POST from another site carries none. The ticket is tied to the browser instead.
 */
export async function receiveAnswer(
  settings: Settings,
  method: keyof typeof PROVIDERS,
  state: string | null,
  answer: URLSearchParams,
): Promise<string> {
  const { organization_id } = settings;
  // An answer that nobody asked for, as from a provider's own menu, is never used. The site asks.
  if (!state) return siteOrigin(await latestPromotion(organization_id));
  const trip = await findTrip(organization_id, state);
  if (!trip) return problemAddress(await latestPromotion(organization_id), 'expired');

  const promotion = (trip.promotion_id && (await findPromotion(trip.promotion_id))) || null;
  if (settings.method !== method || !(await takeAnswer(trip))) {
    return problemAddress(promotion, 'expired', trip.redirect);
  }
  const outcome = await PROVIDERS[method]
    .readAnswer(settings, { ...trip, state }, answer)
    .catch(faultFrom);
  if (!(outcome instanceof Error)) {
    return ticketAddress(promotion, await issueTicket(trip, { identity: outcome }));
  }
  const fault = outcome.message;
  if (!promotion) return ticketAddress(null, await issueTicket(trip, { fault }));
  log.warn({ organization_id, fault }, "A provider's answer was refused");
  return problemAddress(promotion, outcome.problem, trip.redirect);
}

/** Where a browser goes that a provider sends here during a logout. */
export async function receiveLogout(settings: Settings, query: string): Promise<string> {
  const { organization_id } = settings;
  const given = new URLSearchParams(query);
  if (given.has('SAMLRequest') && settings.method === 'saml' && settings.saml_logout_url) {
    const wayBack = await answerLogoutRequest(settings, query).catch(faultFrom);
    if (typeof wayBack === 'string') return wayBack;
    log.warn({ organization_id, fault: wayBack.message }, 'A logout request was refused');
    return problemAddress(await latestPromotion(organization_id), 'refused');
  }
  const state = given.get('state') ?? given.get('RelayState') ?? '';
  const named = /^\d{1,9}$/.test(state) ? await findPromotion(Number(state)) : undefined;
  const isTheirs = named?.organization_id === organization_id;
  return noticeAddress(isTheirs ? named : await latestPromotion(organization_id), 'logged_out');
}
