import { join } from 'node:path';
import type { Config } from '../config';
import type { FileStore } from '../file-store';
import { diskStore } from './disk';

/** The store that the settings name. */
export function openFileStore({ dataDir }: Config): FileStore {
  return diskStore(join(dataDir, 'store'));
}
