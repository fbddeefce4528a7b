import { join } from 'node:path';
import type { Config } from '../config';
import type { Driver } from './driver';

/** The database that the settings name. */
export async function openDatabase(settings: Config): Promise<Driver> {
  const { databaseUrl, databasePoolSize, dataDir } = settings;
  // Loaded on demand: a node on PostgreSQL has no use for the embedded database's code.
  return databaseUrl
    ? (await import('./postgres')).openPostgres(databaseUrl, databasePoolSize)
    : (await import('./embedded')).openEmbedded(join(dataDir, 'database'));
}
