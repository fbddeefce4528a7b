import { and, eq, getTableName, inArray, isNotNull, lt, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { DAY_MS } from '../calendar/days';
import { files } from '../files/tables';
import { paintings } from '../paintings/tables';
import { now } from '../platform/clock';
import { config } from '../platform/config';
import { db, transaction } from '../platform/database/database';
import { enqueue, type Job } from '../platform/jobs';
import { once } from '../platform/once';
import { discardFiles, discardPaintings } from './discard';
import { referencesTo } from './references';

/** Long enough for any form that is still open with its upload in it. */
const GRACE_MS = 2 * DAY_MS;
const ROWS_PER_BATCH = 500;

/** Some of a table's unused rows, locked so that nothing can start to use them. */
async function lockUnused(id: AnyPgColumn, among: SQL | undefined): Promise<string[]> {
  const isUnused = and(
    ...(await referencesTo(getTableName(id.table))).map(
      ({ table, column }) => sql`not exists (select from ${sql.identifier(table)} referrer
        where referrer.${sql.identifier(column)} = ${id})`,
    ),
  );
  const select = () => db().select({ id }).from(id.table);
  const locked = await select()
    .where(and(among, isUnused))
    .limit(ROWS_PER_BATCH)
    .for('update', { skipLocked: true });
  // Asked again under the lock, for a use that committed while the first question ran.
  const ids = locked.map((row) => row.id);
  return (await select().where(and(inArray(id, ids), isUnused))).map((row) => String(row.id));
}

/** Only what nobody but its uploader can see. Returns whether there may be more. */
export function discardUnusedUploads(): Promise<boolean> {
  const longAgo = new Date(now().getTime() - GRACE_MS);
  const isPrivate = and(eq(files.audience, 'owner'), isNotNull(files.owner_id));
  return transaction(async () => {
    const privateFiles = db().select({ id: files.id }).from(files).where(isPrivate);
    const abandoned = await lockUnused(
      paintings.id,
      and(inArray(paintings.source_file_id, privateFiles), lt(paintings.created_at, longAgo)),
    );
    await discardPaintings(inArray(paintings.id, abandoned));
    const unused = await lockUnused(files.id, and(isPrivate, lt(files.created_at, longAgo)));
    await discardFiles(unused);
    return Math.max(abandoned.length, unused.length) === ROWS_PER_BATCH;
  });
}

export const unusedUploadsJob: Job = {
  name: 'unused-uploads',
  retries: 2,
  retryDelaySeconds: 60,
  expireSeconds: 600,
  async run() {
    if (await discardUnusedUploads()) await enqueue(unusedUploadsJob, {});
  },
};

export async function startDailyTidying(): Promise<void> {
  // The demo's promotions have clocks of their own, so a file's date says nothing of its age.
  if (config().demo) return;
  const day = now().toISOString().slice(0, 10);
  await once(`unused-uploads:${day}`, () => enqueue(unusedUploadsJob, {}));
}
