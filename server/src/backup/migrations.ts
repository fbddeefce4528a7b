import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { query } from '../platform/database/database';
import type { Driver } from '../platform/database/driver';
import { tableExists } from './catalog';

const JOURNAL = 'meta/_journal.json';

interface Journal {
  entries: { when: number }[];
}

async function readJournal(folder: string): Promise<Journal> {
  return JSON.parse(await readFile(join(folder, JOURNAL), 'utf8'));
}

/** The time stamps of this release's migrations. The migrator knows them by nothing else. */
export async function shippedMigrations(folder: string): Promise<number[]> {
  return (await readJournal(folder)).entries.map(({ when }) => when);
}

export async function appliedMigrations(): Promise<number[]> {
  if (!(await tableExists('drizzle.__drizzle_migrations'))) return [];
  const applied = await query<{ stamp: string }>(
    'select created_at::text as stamp from drizzle.__drizzle_migrations order by created_at',
  );
  return applied.map(({ stamp }) => Number(stamp));
}

export function leadsUpTo(earlier: number[], later: number[]): boolean {
  return earlier.every((stamp, index) => stamp === later[index]);
}

/** Makes the tables as they were after the first migrations, to take an older release's rows. */
export async function migrateUpTo(driver: Driver, folder: string, count: number): Promise<void> {
  const shortened = await mkdtemp(join(tmpdir(), 'brushwork-migrations-'));
  try {
    const journal = await readJournal(folder);
    await cp(folder, shortened, { recursive: true, filter: (path) => !path.endsWith('.json') });
    const entries = journal.entries.slice(0, count);
    await writeFile(join(shortened, JOURNAL), JSON.stringify({ ...journal, entries }));
    await driver.migrate(shortened);
  } finally {
    await rm(shortened, { recursive: true, force: true });
  }
}
