import { and, desc, eq, gt, isNull, lt, or, type SQL } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { now, withOffset } from '../platform/clock';
import { db } from '../platform/database/database';
import { hashToken, randomToken } from '../platform/tokens';
import { COOKIE_OPTIONS } from '../sessions/cookie';
import type { Challenge } from './provider';
import { type Trip, signOnTrips as trips } from './tables';

const BROWSER_COOKIE = 'brushwork_sign_on';

/** How long a trip may stay at each stage. An answered one is kept to explain a replay. */
const MINUTES: Record<Trip['stage'], number> = {
  sent: 30,
  answered: 30,
  ticketed: 2,
  registering: 60,
};

type Destination = Pick<Trip, 'organization_id' | 'promotion_id' | 'redirect'>;
type Outcome = Partial<Pick<Trip, 'identity' | 'fault'>>;

/** A trip crosses hosts, and in the demo each host has its own clock. */
const siteNow = (): Date => withOffset(0, now);

function entering(stage: Trip['stage']): Pick<Trip, 'stage' | 'expires_at'> {
  return { stage, expires_at: new Date(siteNow().getTime() + MINUTES[stage] * 60_000) };
}

const isAt = (stage: Trip['stage']): SQL | undefined =>
  and(eq(trips.stage, stage), gt(trips.expires_at, siteNow()));

const isOn = (promotionId: number | null): SQL =>
  promotionId ? eq(trips.promotion_id, promotionId) : isNull(trips.promotion_id);

export const browserOf = (request: FastifyRequest): string =>
  hashToken(request.cookies[BROWSER_COOKIE] ?? '');

/** Gives the browser a mark, or keeps the one it has, so that two tabs can sign on at once. */
export function markBrowser(request: FastifyRequest, reply: FastifyReply): string {
  const mark = request.cookies[BROWSER_COOKIE] || randomToken();
  reply.setCookie(BROWSER_COOKIE, mark, COOKIE_OPTIONS);
  return hashToken(mark);
}

export function newChallenge(): Challenge {
  return { state: randomToken(), nonce: randomToken(), code_verifier: randomToken() };
}

export async function beginTrip(
  destination: Destination,
  { state, ...secrets }: Challenge,
  browser_hash: string,
): Promise<void> {
  const marks = { state_hash: hashToken(state), browser_hash };
  await db()
    .insert(trips)
    .values({ ...destination, ...secrets, ...marks, ...entering('sent') });
}

export async function findTrip(organizationId: number, state: string): Promise<Trip | undefined> {
  const named = and(
    eq(trips.state_hash, hashToken(state)),
    eq(trips.organization_id, organizationId),
  );
  return (await db().select().from(trips).where(named))[0];
}

/** True for the first answer only, and only if it comes in time. */
export async function takeAnswer({ id }: Trip): Promise<boolean> {
  const taken = await db()
    .update(trips)
    .set(entering('answered'))
    .where(and(eq(trips.id, id), isAt('sent')))
    .returning({ id: trips.id });
  return taken.length > 0;
}

export async function issueTicket({ id }: Trip, outcome: Outcome): Promise<string> {
  const ticket = randomToken();
  await db()
    .update(trips)
    .set({ ...outcome, ticket_hash: hashToken(ticket), ...entering('ticketed') })
    .where(eq(trips.id, id));
  return ticket;
}

/** For a portal, whose trips begin at their end. */
export async function issueTicketAtOnce(trip: Destination & Outcome): Promise<string> {
  const ticket = randomToken();
  const unused = { nonce: '', code_verifier: '' };
  await db()
    .insert(trips)
    .values({ ...trip, ...unused, ticket_hash: hashToken(ticket), ...entering('ticketed') });
  return ticket;
}

/** Locks a ticket's trip, if it is for this host and began in this browser. */
export async function ticketedTrip(
  ticket: string,
  promotionId: number | null,
  browser: string,
): Promise<Trip | undefined> {
  const isTheirs = or(isNull(trips.browser_hash), eq(trips.browser_hash, browser));
  const named = eq(trips.ticket_hash, hashToken(ticket));
  const [trip] = await db()
    .select()
    .from(trips)
    .where(and(named, isAt('ticketed'), isOn(promotionId), isTheirs))
    .for('update');
  return trip;
}

export async function awaitRegistration({ id }: Trip, browser_hash: string): Promise<void> {
  await db()
    .update(trips)
    .set({ browser_hash, ...entering('registering') })
    .where(eq(trips.id, id));
}

const isRegisteringIn = (browser: string): SQL | undefined =>
  and(eq(trips.browser_hash, browser), isAt('registering'));

export async function registeringTrip(
  promotionId: number,
  browser: string,
): Promise<Trip | undefined> {
  const [trip] = await db()
    .select()
    .from(trips)
    .where(and(isRegisteringIn(browser), isOn(promotionId)))
    .orderBy(desc(trips.id))
    .limit(1);
  return trip;
}

/** So that the next person at a shared computer can't finish someone else's form. */
export async function abandonRegistration(browser: string): Promise<void> {
  await db().delete(trips).where(isRegisteringIn(browser));
}

/** Forgets who it was, and keeps only enough to know a replay. */
export async function endTrip({ id }: Trip): Promise<void> {
  await db()
    .update(trips)
    .set({ identity: null, ...entering('answered') })
    .where(eq(trips.id, id));
}

export async function deleteExpiredTrips(): Promise<void> {
  await db().delete(trips).where(lt(trips.expires_at, siteNow()));
}
