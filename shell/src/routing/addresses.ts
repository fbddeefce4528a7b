import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import type { Path } from 'react-router-dom';

export const WELCOME_PATH = '/welcome';
export const HANDOVER_PATH = '/handover';

/** Stands in for the site's origin while an address is parsed. */
const HERE = 'https://here.invalid';

export function parseAddress(address: string): URL {
  return new URL(HERE + address);
}

export function addressOf({ pathname, search, hash }: Path): string {
  return pathname + search + hash;
}

/** The address, tidied, if it stays on this site. `//host` and `/\host` do not. */
export function internalAddress(address: string | null): string | undefined {
  if (!address?.startsWith('/') || /^.[/\\\s]/.test(address)) return undefined;
  const url = new URL(address, HERE);
  return url.origin === HERE && !url.pathname.startsWith('//') ? addressOf(url) : undefined;
}

/** Where welcome is, for a visitor who should come back to `target` after signing in. */
export function welcomeAddress(target: string, hasExpired = false): string {
  const query = new URLSearchParams({ redirect: target });
  if (hasExpired) query.set('rejection', 'expired');
  return `${WELCOME_PATH}?${query}`;
}

/** The page that a welcome address says to open after sign-in. */
export function wayBackFrom(address: string): string | undefined {
  const { pathname, searchParams } = parseAddress(address);
  const isWelcome = isUnderPrefix(pathname, WELCOME_PATH);
  return isWelcome ? internalAddress(searchParams.get('redirect')) : undefined;
}

/** Why the visitor is at welcome, when they did not ask for it. */
export function welcomeNotice(query: URLSearchParams): string | undefined {
  if (query.get('rejection') === 'expired') return 'Log In Required';
  return query.has('redirect') ? 'Please log in.' : undefined;
}
