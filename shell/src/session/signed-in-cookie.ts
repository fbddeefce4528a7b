import { LOGGED_OUT, SIGNED_IN_COOKIE } from '@brushwork/contracts/cookies';
import { readCookie, writeCookie } from '../state/cookie-jar';

/** Longer than any session's own cookie, which this one must outlast. */
const LOGGED_OUT_SECONDS = 400 * 86_400;

export const hasLoggedOutOffline = (): boolean => readCookie(SIGNED_IN_COOKIE) === LOGGED_OUT;

export const hasSessionCookie = (): boolean =>
  readCookie(SIGNED_IN_COOKIE) !== undefined && !hasLoggedOutOffline();

/** A script can't delete the session's cookie, so it tells the server to disregard it. */
export function markLoggedOutOffline(): void {
  writeCookie(SIGNED_IN_COOKIE, LOGGED_OUT, LOGGED_OUT_SECONDS);
}
