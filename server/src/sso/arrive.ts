import type { Newcomer, SignOnEnding, SignOnRegistration } from '@brushwork/contracts/api/sign-on';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { lockForEditing } from '../editing/revisions';
import { checkForVisitor } from '../eligibility/visitor-check';
import type { Visitor } from '../http/visitor';
import { db, transaction } from '../platform/database/database';
import { conflict, invalid, Refusal } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { register } from '../registration/register';
import { setSessionCookie } from '../sessions/cookie';
import { createSession, endSession } from '../sessions/sessions';
import type { UserRecord } from '../users/tables';
import { accountFor, link } from './accounts';
import type { Identity } from './identity';
import { type KnownDetails, knownDetails } from './known-details';
import { signOnFor } from './policy';
import { signOnSessions, type Trip } from './tables';
import {
  abandonRegistration,
  awaitRegistration,
  browserOf,
  endTrip,
  markBrowser,
  registeringTrip,
  ticketedTrip,
} from './trips';

type Arrival = Visitor & { request: FastifyRequest; reply: FastifyReply };
type Applicant = Arrival & { promotion: PromotionRecord };

interface Traveller {
  trip: Trip;
  identity: Identity;
  known: KnownDetails;
}

const DEAD_TICKET = 'This sign-on has expired, was already used, or began in another browser.';

async function travellerOn(
  trip: Trip | undefined,
  promotion: PromotionRecord,
): Promise<Traveller | undefined> {
  const settings = await signOnFor(promotion);
  if (!settings || !trip?.identity) return undefined;
  const { identity } = trip;
  return { trip, identity, known: await knownDetails(identity, promotion, settings) };
}

async function signIn(
  { promotion, reply }: Arrival,
  user: UserRecord,
  { trip, identity }: Traveller,
): Promise<void> {
  const { id, token } = await createSession({ user, promotion, stayLoggedIn: false });
  await db().insert(signOnSessions).values({ session_id: id, provider_session: identity.session });
  await endTrip(trip);
  setSessionCookie(reply, token);
}

/** Uses up a ticket. Whoever was signed in on this browser before is so no longer. */
export function finishSignOn(call: Arrival, ticket: string): Promise<SignOnEnding> {
  const { promotion, sessionId, request, reply } = call;
  return transaction(async () => {
    const browser = browserOf(request);
    const trip = await ticketedTrip(ticket, promotion?.id ?? null, browser);
    if (trip && !promotion) {
      await endTrip(trip);
      const { subject = null, claims = {} } = trip.identity ?? {};
      return { outcome: 'tested', fault: trip.fault, subject, claims };
    }
    const traveller = promotion && (await travellerOn(trip, promotion));
    if (!promotion || !traveller) throw invalid(DEAD_TICKET, 'ticket');

    const user = await accountFor(traveller.identity, promotion.id, traveller.known);
    if (sessionId) await endSession(sessionId);
    await abandonRegistration(browser);
    if (user) await signIn(call, user, traveller);
    else await awaitRegistration(traveller.trip, markBrowser(request, reply));
    return { outcome: user ? 'signed_in' : 'registering', redirect: traveller.trip.redirect };
  });
}

async function newcomerAt({ promotion, request }: Applicant): Promise<Traveller> {
  const trip = await registeringTrip(promotion.id, browserOf(request));
  const traveller = await travellerOn(trip, promotion);
  if (!traveller) throw new Refusal(404, 'Your sign-on has expired. Please sign on again.');
  return traveller;
}

export async function describeNewcomer(call: Applicant): Promise<Newcomer> {
  const { email, profile, location_id, identifier } = (await newcomerAt(call)).known;
  return {
    email: email ?? null,
    profile: Object.fromEntries(Object.entries(profile).filter(([, value]) => value)),
    location_id: location_id ?? null,
    has_identifier: identifier !== undefined,
  };
}

export async function registerNewcomer(
  call: Applicant,
  form: SignOnRegistration,
): Promise<UserRecord> {
  const { promotion, request } = call;
  const identifier = (await newcomerAt(call)).known.identifier ?? form.identifier;
  // First outside the transaction, where a wrong guess stays counted.
  if (promotion.flags.is_verification_enabled) {
    await checkForVisitor(promotion.id, identifier, request.ip);
  }
  return transaction(async () => {
    await lockForEditing(`newcomer:${browserOf(request)}`);
    const traveller = await newcomerAt(call);
    const { known, identity } = traveller;
    const user = await register(
      call,
      {
        ...form,
        email: known.email ?? form.email,
        profile: { ...form.profile, ...known.profile },
        location_id: known.location_id ?? form.location_id,
        identifier,
        password: null,
        isEmailConfirmed: known.isEmailVerified,
      },
      request.ip,
    );
    if (!(await link(identity, promotion.id, user.id, known))) {
      throw conflict('You have already registered. Please sign on again.');
    }
    await signIn(call, user, traveller);
    return user;
  });
}
