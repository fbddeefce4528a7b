import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { conflict } from '../platform/errors';

/**
 * Stamps a record with a hash of what its editor is shown. Give it only what staff can change:
 * counts and dates that move by themselves are added afterwards.
 */
export function withRevision<Shown extends object>(record: Shown): Shown & { revision: string } {
  const revision = createHash('sha256').update(JSON.stringify(record)).digest('base64url');
  return { ...record, revision: revision.slice(0, 16) };
}

/** Makes edits of the thing so named take turns, until the transaction ends. */
export async function lockForEditing(name: string): Promise<void> {
  await db().execute(sql`select pg_advisory_xact_lock(hashtextextended(${`edit:${name}`}, 0))`);
}

/** Refuses a save made from an older revision. A script may leave `seen` out, and then overwrites. */
export function requireRevision(seen: string | undefined, current: { revision: string }): void {
  if (seen === undefined || seen === current.revision) return;
  throw conflict(
    'Someone else changed this while you were editing it. Nothing was saved: open it again to see their version.',
  );
}

/**
 * Locks a record, reads it, and checks its revision. `load` must read the
 * database, not a cache.
 */
export async function beginEdit<Shown extends { revision: string }>(
  name: string,
  seen: string | undefined,
  load: () => Promise<Shown>,
): Promise<Shown> {
  await lockForEditing(name);
  const current = await load();
  requireRevision(seen, current);
  return current;
}
