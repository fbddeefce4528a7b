import { type BrowserChoice, CHOICE_COOKIES, CONSENT_COOKIE } from '@brushwork/contracts/cookies';
import { readCookie, writeCookie } from '../state/cookie-jar';

const DAY_SECONDS = 86_400;
const CONSENT_SECONDS = 90 * DAY_SECONDS;
/** As long as browsers keep any cookie. */
const CHOICE_SECONDS = 400 * DAY_SECONDS;

export type Consent = 'accept' | 'decline';

export function readConsent(): Consent | null {
  const value = readCookie(CONSENT_COOKIE);
  return value === 'accept' || value === 'decline' ? value : null;
}

export function readChoices(): BrowserChoice[] {
  const names = Object.keys(CHOICE_COOKIES) as BrowserChoice[];
  return names.filter((name) => readCookie(CHOICE_COOKIES[name]));
}

/** A choice outlasts the visit only with consent. */
export function writeChoice(name: BrowserChoice, isOn: boolean): void {
  const age = readConsent() === 'accept' ? CHOICE_SECONDS : undefined;
  writeCookie(CHOICE_COOKIES[name], isOn ? '1' : '', isOn ? age : 0);
}

/** Also lengthens or shortens the life of the choices already made. */
export function writeConsent(consent: Consent): void {
  writeCookie(CONSENT_COOKIE, consent, CONSENT_SECONDS);
  for (const name of readChoices()) writeChoice(name, true);
}
