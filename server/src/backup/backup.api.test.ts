import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { POSTGRES_URL } from '../../test/databases';
import { configFor, createStorage, removeStorage, SERVER_DIR } from '../../test/storage';
import { withSiteData } from '../open-data';
import type { Config } from '../platform/config';
import { query } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { jsonEntry, readArchive, textOf, writeArchive } from './archive';
import { backUp } from './back-up';
import { restore } from './restore';

const AWKWARD = 'Zoë "\\N" \\ \t\r\n\'); -- 🎨';
const storages = [];
let folder: string;
let backup: string;
let source: Config;
let original: object;

async function emptySite(template?) {
  const storage = await createStorage(template);
  storages.push(storage);
  return configFor(storage);
}

/** Every row, sequence, constraint, waiting job and file, read without the backup's own code. */
function contentsOf(settings) {
  return withSiteData(settings, async () => {
    const contents = {};
    const tables = await query(`select tablename from pg_tables where schemaname = 'public'`);
    for (const { tablename } of tables) {
      const rows = await query(`select * from "${tablename}"`);
      contents[tablename] = rows.map((row) => JSON.stringify(row)).sort();
    }
    contents.sequences = await query(
      `select sequencename, last_value::text from pg_sequences where schemaname = 'public'
       order by sequencename collate "C"`,
    );
    contents.keys = await query(
      `select conname from pg_constraint where contype = 'f' and convalidated
       and connamespace = 'public'::regnamespace order by conname collate "C"`,
    );
    contents.jobs = await query(
      `select id, name, data, priority, retry_count, start_after from pgboss.job
       where state < 'completed' order by id`,
    );
    for await (const { key } of fileStore().list()) {
      contents[key] = createHash('md5')
        .update(await fileStore().get(key))
        .digest('hex');
    }
    return contents;
  });
}

/** The backup with changes to its JSON parts, and a checksum that is right. */
async function edited(name, change, extra = []) {
  const path = join(await mkdtemp(join(folder, 'edit-')), 'backup');
  await writeArchive(path, async (add) => {
    for await (const entry of readArchive(backup)) {
      if (entry.name !== name) await add(entry);
      else await add(jsonEntry(name, JSON.stringify(change(JSON.parse(await textOf(entry))))));
    }
    for (const entry of extra) await add(entry);
  });
  return path;
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'brushwork-backup-'));
  backup = join(folder, 'site.tar.gz');
  source = await emptySite(inject('template'));
  await withSiteData(source, async () => {
    // The starter pictures would only slow the tests down.
    await fileStore().remove('files');
    await fileStore().put('files/empty', Buffer.alloc(0));
    await query(`update users set first_name = $1, last_name = '', flags = 'null'`, [AWKWARD]);
    await query(`select setval(pg_get_serial_sequence('users', 'id'), 500)`);
    await query(
      `insert into claims select repeat('x', 2000) || n, now() from generate_series(1, 1500) n`,
    );
    await query(
      `update pgboss.job set state = 'active', retry_count = 1, start_after = '2040-01-01'
       where id = (select id from pgboss.job limit 1)`,
    );
    await backUp(backup);
  });
  original = await contentsOf(source);
});

afterAll(async () => {
  for (const storage of storages) await removeStorage(storage);
  await rm(folder, { recursive: true });
});

test('a restore that fails leaves nothing, the next brings everything, and a third is refused', async () => {
  const target = await emptySite();
  const orphaned = await edited('tables/users/1.json', () => []);
  await expect(restore(target, orphaned)).rejects.toThrow(/foreign key/);

  const { tally } = await restore(target, backup);
  expect(tally.jobs).toBe(1);
  await expect(restore(target, backup)).rejects.toThrow('The database is not empty.');
  expect(await contentsOf(target)).toEqual(original);
});

test.runIf(POSTGRES_URL)('PostgreSQL to the embedded database, and back', async () => {
  const embedded = { ...source, databaseUrl: undefined, dataDir: join(folder, 'embedded') };
  await restore(embedded, backup);
  const second = join(folder, 'embedded.tar.gz');
  await withSiteData(embedded, () => backUp(second));

  const target = await emptySite();
  await restore(target, second);
  expect(await contentsOf(target)).toEqual(original);
});

test.runIf(POSTGRES_URL)('a store that has files in it is refused', async () => {
  const target = { ...(await emptySite()), dataDir: source.dataDir };
  await expect(restore(target, backup)).rejects.toThrow('The file store is not empty.');
});

test("an older release's backup is restored, and then migrated", async () => {
  const bundleDir = join(folder, 'later-release');
  const migrations = join(bundleDir, 'migrations');
  await cp(join(SERVER_DIR, 'migrations'), migrations, { recursive: true });
  const journal = JSON.parse(await readFile(join(migrations, 'meta/_journal.json'), 'utf8'));
  journal.entries.push({ when: journal.entries.at(-1).when + 1, tag: 'later' });
  await writeFile(join(migrations, 'meta/_journal.json'), JSON.stringify(journal));
  await writeFile(join(migrations, 'later.sql'), 'alter table users rename first_name to given');

  const target = { ...(await emptySite()), bundleDir };
  await restore(target, backup);
  expect(await withSiteData(target, () => query('select given from users'))).toEqual([
    { given: AWKWARD },
  ]);
});

test('a bad file is refused before anything is touched', async () => {
  const whole = await readFile(backup);
  const unpacked = gunzipSync(whole);
  const altered = Buffer.from(unpacked);
  altered.write('X', altered.indexOf('first@example.com'));
  const withBytes = async (bytes) => {
    await writeFile(join(folder, 'bad'), bytes);
    return join(folder, 'bad');
  };
  const newer = (change) =>
    edited('manifest.json', (was) => ({ ...was, release: '9.0.0', ...change(was) }));

  const cases = [
    [() => join(folder, 'missing'), "can't be read (ENOENT)"],
    [() => withBytes(''), 'not a whole Brushwork backup'],
    [() => withBytes('name,points'), 'some other kind of file'],
    [() => withBytes(whole.subarray(0, whole.length >> 1)), 'cut off'],
    [() => withBytes(whole.subarray(0, -3)), 'cut off'],
    [() => withBytes(gzipSync(unpacked.subarray(0, -2048))), 'ends before its checksum'],
    [() => withBytes(gzipSync(altered)), 'checksum does not match'],
    [() => edited('', null, [jsonEntry('files/../outside', '1')]), 'something that no backup does'],
    [() => edited('tables/users/1.json', () => [['1']]), "a row doesn't fit"],
    [() => newer(() => ({ format: 2, tables: 'unknown' })), 'made by Brushwork 9.0.0'],
    [() => newer((was) => ({ migrations: [...was.migrations, 9e12] })), 'made by Brushwork 9.0.0'],
  ];
  const target = { ...source, databaseUrl: undefined, dataDir: join(folder, 'untouched') };
  for (const [make, message] of cases) {
    await expect(restore(target, await make())).rejects.toThrow(message);
  }
  expect(existsSync(target.dataDir)).toBe(false);
});

test('a backup is private, replaces no file, and is not written without its files', async () => {
  expect((await stat(backup)).mode & 0o077).toBe(0);
  await withSiteData(source, async () => {
    await expect(backUp(backup)).rejects.toThrow('already exists');
    await expect(backUp(join(folder, 'no/such'))).rejects.toThrow("can't be written (ENOENT)");
    await rm(join(source.dataDir, 'store'), { recursive: true });
    await expect(backUp(join(folder, 'hollow'))).rejects.toThrow("The site's files are not here.");
  });
  expect((await readdir(folder)).filter((name) => name.startsWith('hollow'))).toEqual([]);
});
