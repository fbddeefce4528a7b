import { hash, verify } from '@node-rs/argon2';

let decoyHash: Promise<string> | undefined;

/** Argon2id with the library's defaults (19 MiB, two passes), on the thread pool. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'));
}

/** Takes as long without a hash as with one, so that timing doesn't tell who has an account. */
export async function passwordMatches(password: string, stored: string | null): Promise<boolean> {
  decoyHash ??= hashPassword('');
  const matches = await verify(stored ?? (await decoyHash), password.normalize('NFC'));
  return matches && stored !== null;
}
