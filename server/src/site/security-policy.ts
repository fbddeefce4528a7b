import { config } from '../platform/config';

const PLAIN_HOST = /^[a-z0-9.-]+(:\d{1,5})?$/i;

/**
 * A page may use its own origin, and those that its builds come from. Nothing inline runs.
 * `bases` are the addresses of the builds' folders.
 */
export function securityPolicy(host: string, bases: readonly string[]): string {
  const { assetOrigin, devBuilds } = config();
  const elsewhere = [assetOrigin ?? '', ...bases].filter((address) => URL.canParse(address));
  const sources = ["'self'", ...new Set(elsewhere.map((address) => new URL(address).origin))];
  // Not every browser counts a websocket as 'self'.
  const sockets = [
    ...(PLAIN_HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : []),
    ...devBuilds.map((address) => `ws://${new URL(address).host}`),
  ];
  return [
    ['default-src', ...sources],
    ['img-src', ...sources, 'data:', 'blob:'],
    ['connect-src', ...sources, ...sockets],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['frame-ancestors', "'self'"],
  ]
    .map((directive) => directive.join(' '))
    .join('; ');
}
