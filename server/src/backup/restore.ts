import { domains } from '../domains';
import { withSiteData } from '../open-data';
import type { Config } from '../platform/config';
import { migrationsOf } from '../platform/config';
import { query, transaction } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { closeJobQueue, type Job, openJobQueue } from '../platform/jobs';
import type { ReportProgress } from '../start-server';
import { damaged } from './archive';
import { listTables, sqlName, type Table, withoutForeignKeys, writeSequences } from './catalog';
import { BackupError, type Manifest } from './format';
import { appliedMigrations, leadsUpTo, migrateUpTo, shippedMigrations } from './migrations';
import { insertQueuedJobs } from './queued-jobs';
import { type BackupContents, fromNewerRelease, readBackup } from './read-backup';
import { insertRows, useBackupSettings } from './rows';

/** Reads all of a backup, and throws unless this release can restore it. It opens no database. */
export async function checkBackup(settings: Config, path: string): Promise<BackupContents> {
  const contents = await readBackup(path);
  const { migrations, release } = contents.manifest;
  if (!leadsUpTo(migrations, await shippedMigrations(migrationsOf(settings)))) {
    throw fromNewerRelease(release);
  }
  return contents;
}

async function requireEmptySite({ migrations }: Manifest): Promise<void> {
  for (const table of await listTables()) {
    if ((await query(`select 1 from ${sqlName(table)} limit 1`)).length === 0) continue;
    throw new BackupError('The database is not empty. Restore into a new one.');
  }
  if (!leadsUpTo(await appliedMigrations(), migrations)) {
    throw new BackupError(
      "The database's tables are newer than the backup. Restore into a new one.",
    );
  }
  for await (const _file of fileStore().list()) {
    throw new BackupError('The file store is not empty. Restore into a new folder or bucket.');
  }
}

/** The backup's order of columns with the database's types, so that no SQL comes from the file. */
function inOrderOf(saved: Manifest['tables'][number], table: Table): Table {
  const columns = saved.columns.flatMap((name) => table.columns.filter((c) => c.name === name));
  if (columns.length !== saved.columns.length) {
    throw damaged(`the columns of ${table.name} are not those of its release`);
  }
  return { ...table, columns };
}

/** One transaction, which commits only after the last file is stored and the checksum is right. */
async function load(path: string, jobs: readonly Job[], report: ReportProgress): Promise<void> {
  const stored: string[] = [];
  const foreign = new Set<string>();
  try {
    await transaction(async () => {
      await useBackupSettings();
      const tables = await listTables();
      // A migration may have put in rows, which the backup has too.
      await query(`truncate ${tables.map(sqlName).join()}`);
      await withoutForeignKeys(tables, () =>
        readBackup(path, {
          manifest: ({ sequences }) => writeSequences(sequences),
          async rows(saved, batch) {
            const table = tables.find(({ name }) => name === saved.name);
            if (table) await insertRows(inOrderOf(saved, table), batch);
            else foreign.add(saved.name);
          },
          jobs: (batch) => insertQueuedJobs(batch, jobs),
          async file(key, body) {
            await fileStore().putStream(key, body);
            stored.push(key);
          },
        }),
      );
    });
  } catch (error) {
    // If the commit was made and only its answer lost, the rows need their files.
    if (await isUnclaimed()) for (const key of stored) await fileStore().remove(key);
    throw error;
  }
  for (const name of foreign) report(`Leaving out ${name}, which is not one of Brushwork's tables`);
}

function isUnclaimed(): Promise<boolean> {
  return query('select 1 from site_secrets').then(
    (found) => found.length === 0,
    () => false,
  );
}

/** Fills an empty database and file store from a backup, and migrates it to this release. */
export async function restore(
  settings: Config,
  path: string,
  report: ReportProgress = () => {},
): Promise<BackupContents> {
  report('Checking the backup');
  const contents = await checkBackup(settings, path);

  await withSiteData(settings, async (driver) => {
    await requireEmptySite(contents.manifest);
    report('Restoring');
    await migrateUpTo(driver, migrationsOf(settings), contents.manifest.migrations.length);
    const jobs = domains.flatMap((domain) => domain.jobs ?? []);
    await openJobQueue(jobs);
    await load(path, jobs, report).finally(closeJobQueue);
    await driver.migrate(migrationsOf(settings));
    // Without statistics, the first queries on large tables would be planned as if they were empty.
    await query(`analyze ${(await listTables()).map(sqlName).join()}`);
  });
  return contents;
}
