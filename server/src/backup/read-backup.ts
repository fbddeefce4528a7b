import type { z } from 'zod';
import { isStorageKey } from '../platform/file-store';
import { damaged, type Entry, readArchive, textOf } from './archive';
import {
  BackupError,
  FORMAT,
  MANIFEST_ENTRY,
  MAX_JSON_BYTES,
  type Manifest,
  manifest,
  manifestHeading,
  type Rows,
  rows,
  type Tally,
} from './format';
import { JOB_COLUMNS } from './queued-jobs';

/** What to do with each part of a backup. A file's body must be read to its end. */
export interface BackupReader {
  manifest?: (found: Manifest) => unknown;
  rows?: (table: Manifest['tables'][number], batch: Rows) => unknown;
  jobs?: (batch: Rows) => unknown;
  file?: (key: string, body: AsyncIterable<Uint8Array>) => unknown;
}

export interface BackupContents {
  manifest: Manifest;
  tally: Tally;
}

export const fromNewerRelease = (release: string): BackupError =>
  new BackupError(
    `This backup was made by Brushwork ${release}, with data that this release doesn't know. Restore it with that release or a later one.`,
  );

async function jsonOf(entry: Entry): Promise<unknown> {
  if (entry.size > MAX_JSON_BYTES) throw damaged('one of its parts is too large');
  const text = await textOf(entry);
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('one of its parts is not JSON');
  }
}

function parsed<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const { success, data } = schema.safeParse(json);
  if (!success) throw damaged('one of its parts has the wrong shape');
  return data;
}

async function manifestIn(entry: Entry): Promise<Manifest> {
  if (entry.name !== MANIFEST_ENTRY) throw damaged('it does not start with a manifest');
  const json = await jsonOf(entry);
  const { format, release } = parsed(manifestHeading, json);
  if (format > FORMAT) throw fromNewerRelease(release);
  return parsed(manifest, json);
}

async function rowsIn(entry: Entry, width: number): Promise<Rows> {
  const batch = parsed(rows, await jsonOf(entry));
  if (batch.some((row) => row.length !== width)) throw damaged("a row doesn't fit its table");
  return batch;
}

async function* streamed({ body }: Entry): AsyncGenerator<Uint8Array> {
  yield* body;
}

/** Goes through a backup, and throws if any of it is wrong. With no reader, it only checks. */
export async function readBackup(path: string, reader: BackupReader = {}): Promise<BackupContents> {
  const tally: Tally = { rows: 0, jobs: 0, files: 0 };
  let found: Manifest | undefined;

  for await (const entry of readArchive(path)) {
    if (!found) {
      found = await manifestIn(entry);
      await reader.manifest?.(found);
      continue;
    }
    const [folder, ...rest] = entry.name.split('/');
    const key = rest.join('/');
    const table = folder === 'tables' && found.tables.find(({ name }) => name === rest[0]);

    if (table) {
      const batch = await rowsIn(entry, table.columns.length);
      await reader.rows?.(table, batch);
      tally.rows += batch.length;
    } else if (folder === 'jobs') {
      const batch = await rowsIn(entry, JOB_COLUMNS.length);
      await reader.jobs?.(batch);
      tally.jobs += batch.length;
    } else if (folder === 'files' && isStorageKey(key)) {
      if (reader.file) await reader.file(key, streamed(entry));
      else for await (const _chunk of entry.body);
      tally.files += 1;
    } else {
      throw damaged('it holds something that no backup does');
    }
  }
  if (!found) throw damaged('it has no manifest');
  return { manifest: found, tally };
}
