import { type BrowserChoice, CHOICE_COOKIES, CONSENT_COOKIE } from '@brushwork/contracts/cookies';

const DAY_SECONDS = 86_400;
const CONSENT_SECONDS = 90 * DAY_SECONDS;
/** As long as browsers keep any cookie. */
const CHOICE_SECONDS = 400 * DAY_SECONDS;

export type Consent = 'accept' | 'decline';

function read(name: string): string | undefined {
  const pairs = document.cookie.split('; ').map((pair) => pair.split('='));
  return pairs.find(([key]) => key === name)?.[1];
}

/** Without an age, the cookie goes when the browser closes. */
function write(name: string, value: string, maxAge?: number): void {
  const age = maxAge === undefined ? '' : `; max-age=${maxAge}`;
  const secure = location.protocol === 'https:' ? '; secure' : '';
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, and is not synchronous.
  document.cookie = `${name}=${value}; path=/; samesite=lax${age}${secure}`;
}

export function readConsent(): Consent | null {
  const value = read(CONSENT_COOKIE);
  return value === 'accept' || value === 'decline' ? value : null;
}

export function readChoices(): BrowserChoice[] {
  const names = Object.keys(CHOICE_COOKIES) as BrowserChoice[];
  return names.filter((name) => read(CHOICE_COOKIES[name]));
}

/** A choice outlasts the visit only with consent. */
export function writeChoice(name: BrowserChoice, isOn: boolean): void {
  const age = readConsent() === 'accept' ? CHOICE_SECONDS : undefined;
  write(CHOICE_COOKIES[name], isOn ? '1' : '', isOn ? age : 0);
}

/** Also lengthens or shortens the life of the choices already made. */
export function writeConsent(consent: Consent): void {
  write(CONSENT_COOKIE, consent, CONSENT_SECONDS);
  for (const name of readChoices()) writeChoice(name, true);
}
