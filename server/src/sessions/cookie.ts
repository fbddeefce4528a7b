import { LOGGED_OUT, SIGNED_IN_COOKIE } from '@brushwork/contracts/cookies';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { config } from '../platform/config';

export const SESSION_COOKIE = 'brushwork_session';

/** No `domain`, so the cookie stays with the one host. */
export const COOKIE_OPTIONS = {
  path: '/',
  httpOnly: true,
  sameSite: 'lax',
  // From the settings, so that a proxy that forgets `X-Forwarded-Proto` can't weaken the cookie.
  get secure(): boolean {
    return config().publicScheme === 'https';
  },
} as const;

export function sessionTokenIn(header: string | undefined): string | undefined {
  return header ? fastifyCookie.parse(header)[SESSION_COOKIE] : undefined;
}

export function hasLoggedOutOffline(header: string | undefined): boolean {
  return header?.includes(`${SIGNED_IN_COOKIE}=${LOGGED_OUT}`) ?? false;
}

/** Without `maxAge`, in seconds, the browser forgets the cookie when it closes. */
export function setSessionCookie(reply: FastifyReply, token: string, maxAge?: number): void {
  reply.setCookie(SESSION_COOKIE, token, { ...COOKIE_OPTIONS, maxAge });
  reply.setCookie(SIGNED_IN_COOKIE, '1', { ...COOKIE_OPTIONS, httpOnly: false, maxAge });
}

export function clearSessionCookie(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, COOKIE_OPTIONS);
  reply.clearCookie(SIGNED_IN_COOKIE, COOKIE_OPTIONS);
}
