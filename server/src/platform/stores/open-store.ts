import { join } from 'node:path';
import type { Config } from '../config';
import { causesOf, StartupError } from '../errors';
import type { FileStore } from '../file-store';
import { diskStore } from './disk';
import { s3Store } from './s3';

/** The store that the settings name. */
export function openFileStore({ dataDir, s3 }: Config): FileStore {
  return s3 ? s3Store(s3) : diskStore(join(dataDir, 'store'));
}

/** For the start of a process, where a store that doesn't work most likely means a wrong setting. */
export async function requireWorking(store: FileStore, { s3 }: Config): Promise<void> {
  await store.check().catch((error: unknown) => {
    const reason = causesOf(error).at(-1)?.message || 'No answer.';
    const settings = s3 ? 'the S3 settings' : 'DATA_DIR';
    throw new StartupError(`The file store can't be used. Check ${settings}. ${reason}`);
  });
}
