import type { IncomingHttpHeaders } from 'node:http';
import { config } from '../platform/config';

const USUAL_PORTS = { http: 80, https: 443 };

/** The address at which browsers reach a host, which behind a proxy is not the one listened on. */
export function publicOrigin(hostname: string): string {
  const { publicScheme, publicPort, port } = config();
  const used = publicPort ?? (publicScheme === 'https' ? USUAL_PORTS.https : port);
  return `${publicScheme}://${hostname}${used === USUAL_PORTS[publicScheme] ? '' : `:${used}`}`;
}

export function hostnameIn(hostHeader: string): string {
  return hostHeader.toLowerCase().replace(/:\d+$/, '');
}

/** Browsers name the page that made a write, so a match proves that it was one of this host's. */
export function hasOwnOrigin({ origin, host }: IncomingHttpHeaders): boolean {
  if (!origin || !host || !URL.canParse(origin)) return false;
  // Some proxies drop the port from `Host`.
  if (origin === publicOrigin(hostnameIn(host))) return true;
  const page = new URL(origin);
  const isDowngraded = config().publicScheme === 'https' && page.protocol !== 'https:';
  return page.host === host.toLowerCase() && !isDowngraded;
}
