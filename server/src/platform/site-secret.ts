import { createHmac, timingSafeEqual } from 'node:crypto';
import { now } from './clock';
import { db, onlyRow } from './database/database';
import { siteSecrets } from './tables';
import { randomToken } from './tokens';

let secret: string | undefined;

/** The first node to start makes the secret. It is in the database, so that all nodes agree. */
export async function loadSiteSecret(): Promise<void> {
  await db().insert(siteSecrets).values({ id: 1, secret: randomToken() }).onConflictDoNothing();
  secret = onlyRow(await db().select().from(siteSecrets)).secret;
}

function signatureOf(purpose: string, body: string): string {
  if (!secret) throw new Error('The site secret has not been loaded.');
  return createHmac('sha256', secret)
    .update(JSON.stringify([purpose, body]))
    .digest('base64url');
}

/**
 * Makes a token for a link or a cookie. Anyone can read its payload, and nobody can change it or
 * use it for another purpose. Without `expiresAt` it works for ever.
 */
export function sign(purpose: string, payload: string, expiresAt?: Date): string {
  const body = `${Buffer.from(payload).toString('base64url')}~${expiresAt?.getTime() ?? ''}`;
  return `${body}~${signatureOf(purpose, body)}`;
}

/** The payload, if this site signed the token for this purpose and it has not expired. */
export function verify(purpose: string, token: string): string | undefined {
  const [payload = '', expiry = ''] = token.split('~');
  const body = `${payload}~${expiry}`;
  const given = Buffer.from(token);
  const expected = Buffer.from(`${body}~${signatureOf(purpose, body)}`);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
  if (expiry !== '' && Number(expiry) <= now().getTime()) return undefined;
  return Buffer.from(payload, 'base64url').toString();
}
