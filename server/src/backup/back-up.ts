import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { now } from '../platform/clock';
import { query, transaction } from '../platform/database/database';
import { errorCode } from '../platform/errors';
import { fileStore } from '../platform/file-store';
import { RELEASE } from '../release';
import { type AddEntry, jsonEntry, writeArchive } from './archive';
import { listTables, readSequences } from './catalog';
import { BackupError, FORMAT, MANIFEST_ENTRY, type Manifest, type Tally } from './format';
import { appliedMigrations } from './migrations';
import { readQueuedJobs } from './queued-jobs';
import { readRows, useBackupSettings } from './rows';

/** Socket events on their way between nodes, which are stale within seconds. */
const SOCKET_TRANSIT = 'socket_io_attachments';

export const noSiteHere = (): BackupError =>
  new BackupError('There is no Brushwork site here. Check DATABASE_URL and DATA_DIR.');

/** Returns the number of rows. */
async function addBatches(
  add: AddEntry,
  folder: string,
  batches: ReturnType<typeof readRows>,
): Promise<number> {
  let number = 0;
  let rows = 0;
  for await (const { json, count } of batches) {
    number += 1;
    rows += count;
    await add(jsonEntry(`${folder}/${number}.json`, json));
  }
  return rows;
}

async function addDatabase(add: AddEntry): Promise<Omit<Tally, 'files'>> {
  await query('set transaction isolation level repeatable read, read only');
  await useBackupSettings();
  const migrations = await appliedMigrations();
  if (migrations.length === 0) throw noSiteHere();
  const tables = (await listTables()).filter(({ name }) => name !== SOCKET_TRANSIT);
  const manifest: Manifest = {
    product: 'brushwork',
    format: FORMAT,
    release: RELEASE,
    created_at: now().toISOString(),
    migrations,
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((c) => c.name) })),
    sequences: await readSequences(),
  };
  await add(jsonEntry(MANIFEST_ENTRY, JSON.stringify(manifest)));

  let rows = 0;
  for (const table of tables)
    rows += await addBatches(add, `tables/${table.name}`, readRows(table));
  return { rows, jobs: await addBatches(add, 'jobs', readQueuedJobs()) };
}

/** Returns the number of files. */
async function addFiles(add: AddEntry): Promise<number> {
  let count = 0;
  for await (const { key, size } of fileStore().list()) {
    const body = await fileStore().read(key);
    if (!body) continue;
    count += 1;
    await add({ name: `files/${key}`, size, body });
  }
  if (count === 0 && (await query('select 1 from files limit 1')).length > 0) {
    throw new BackupError("The site's files are not here. Check DATA_DIR or the S3 settings.");
  }
  return count;
}

/** Writes the open site as it is at one instant, while it may go on serving. */
export async function backUp(path: string): Promise<Tally> {
  if (existsSync(path)) throw new BackupError(`${path} already exists. Choose another name.`);
  // Made aside, so that a file with the chosen name is always a whole backup.
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    const tally = await writeArchive(draft, async (add) => ({
      ...(await transaction(() => addDatabase(add))),
      // After the rows: a file is stored before its row commits, so each row's file is there by now.
      files: await addFiles(add),
    }));
    await rename(draft, path);
    return tally;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const isUnwritable = error instanceof Error && 'path' in error && error.path === draft;
    throw isUnwritable ? new BackupError(`${path} can't be written (${errorCode(error)}).`) : error;
  }
}
