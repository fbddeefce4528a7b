import type { IncomingHttpHeaders } from 'node:http';

/** Browsers name the page that made a write, so a match proves that it was one of this host's. */
export function hasOwnOrigin({ origin, host }: IncomingHttpHeaders): boolean {
  if (!origin || !host || !URL.canParse(origin)) return false;
  return new URL(origin).host === host.toLowerCase();
}
