import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Config, readConfig } from '../src/platform/config';
import { createDatabase, dropDatabase } from './databases';

export const SERVER_DIR = fileURLToPath(new URL('..', import.meta.url));

/** Where one test server keeps its data, as the settings that it is started with. */
export interface Storage {
  DATA_DIR: string;
  DATABASE_URL: string | undefined;
}

export async function createStorage(template?: Storage): Promise<Storage> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'brushwork-test-'));
  if (template) await cp(template.DATA_DIR, DATA_DIR, { recursive: true });
  return { DATA_DIR, DATABASE_URL: await createDatabase(template?.DATABASE_URL) };
}

export async function removeStorage({ DATA_DIR, DATABASE_URL }: Storage): Promise<void> {
  await dropDatabase(DATABASE_URL);
  await rm(DATA_DIR, { recursive: true, force: true });
}

export function configFor(storage: Storage): Config {
  return readConfig({ ...storage, PORT: '0' }, SERVER_DIR);
}
