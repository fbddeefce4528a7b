import type { FastifyReply, FastifyRequest } from 'fastify';
import { conflict, invalid, Refusal } from '../platform/errors';
import { log } from '../platform/log';
import { type RateLimit, spend } from '../platform/rate-limit';
import { promotionOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { faultFrom } from './faults';
import { signOnFor } from './policy';
import { portalAddress, testPortal } from './portal';
import { PROVIDERS } from './providers';
import { requireComplete } from './settings';
import type { Settings, Trip } from './tables';
import { beginTrip, markBrowser, newChallenge } from './trips';

/** High enough for a whole company behind one address. */
const STARTS: RateLimit = {
  name: 'sign-on',
  max: 10_000,
  windowMinutes: 15,
  message: 'Your network has started a lot of sign-ons.',
};

interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

async function sendToProvider(
  { request, reply }: Exchange,
  settings: Settings,
  method: keyof typeof PROVIDERS,
  destination: Pick<Trip, 'promotion_id' | 'redirect'>,
): Promise<string> {
  const { organization_id } = settings;
  const challenge = newChallenge();
  const url = await PROVIDERS[method].signOnUrl(settings, challenge).catch((error: unknown) => {
    const fault = faultFrom(error).message;
    if (!destination.promotion_id) throw invalid(`The provider's settings failed: ${fault}`);
    log.warn({ organization_id, fault }, 'A sign-on could not start');
    throw new Refusal(503, "Your organization's sign-on is not answering. Please try again soon.");
  });
  await beginTrip({ organization_id, ...destination }, challenge, markBrowser(request, reply));
  return url;
}

/** The address at which a visitor signs on, to come back to `redirect`. */
export async function startSignOn(
  call: Exchange & { promotion: PromotionRecord },
  redirect: string,
): Promise<string> {
  const { promotion, request } = call;
  const settings = await signOnFor(promotion);
  if (!settings) throw conflict('This program does not use single sign-on.');
  if (settings.method === 'portal') {
    return portalAddress(settings, promotionOrigin(promotion) + redirect);
  }
  await spend(STARTS, `${promotion.id}:${request.ip}`);
  return sendToProvider(call, settings, settings.method, { promotion_id: promotion.id, redirect });
}

/** The same trip for a Master, who is shown the answer at its end. Sign-on need not be on yet. */
export function startTest(
  call: Exchange & { body: { key?: string; url?: string } },
  settings: Settings,
): Promise<string> {
  requireComplete(settings);
  if (settings.method === 'portal') return testPortal(settings, call.body);
  return sendToProvider(call, settings, settings.method, { promotion_id: null, redirect: '/' });
}
