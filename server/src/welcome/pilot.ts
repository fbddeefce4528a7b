import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { now } from '../platform/clock';
import { invalid } from '../platform/errors';
import { forgive, type RateLimit, spend } from '../platform/rate-limit';
import { sign, verify } from '../platform/site-secret';
import { hashToken } from '../platform/tokens';
import type { PromotionRecord } from '../promotions/queries';
import { COOKIE_OPTIONS } from '../sessions/cookie';

const PILOT_COOKIE = 'brushwork_pilot';
const PASS_SECONDS = 24 * 60 * 60;

const PILOT_ATTEMPTS: RateLimit = {
  name: 'pilot',
  max: 100,
  windowMinutes: 15,
  message: 'Too many attempts.',
};

/** The password is part of what is signed, so changing it withdraws every pass. */
const purposeFor = ({ id, pilot_password }: PromotionRecord): string =>
  `pilot:${id}:${pilot_password}`;

export function holdsPilotPass(header: string | undefined, promotion: PromotionRecord): boolean {
  if (!header || !promotion.pilot_password) return false;
  const pass = fastifyCookie.parse(header)[PILOT_COOKIE];
  return pass !== undefined && verify(purposeFor(promotion), pass) !== undefined;
}

export async function grantPilotPass(
  reply: FastifyReply,
  promotion: PromotionRecord,
  password: string,
): Promise<void> {
  const network = `${promotion.id}:${reply.request.ip}`;
  await spend(PILOT_ATTEMPTS, network);
  const expected = promotion.pilot_password;
  // Hashes are compared, so that the time taken says nothing about the password.
  if (!expected || hashToken(password.trim()) !== hashToken(expected.trim())) {
    throw invalid('Incorrect Pilot Password.', 'password');
  }
  await forgive(PILOT_ATTEMPTS, network);
  const pass = sign(purposeFor(promotion), 'pass', new Date(now().getTime() + PASS_SECONDS * 1000));
  reply.setCookie(PILOT_COOKIE, pass, { ...COOKIE_OPTIONS, maxAge: PASS_SECONDS });
}
