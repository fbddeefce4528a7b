import { type Config, setConfig } from './platform/config';
import { claimDataFolder } from './platform/data-lock';
import { setDriver } from './platform/database/database';
import type { Driver } from './platform/database/driver';
import { openDatabase } from './platform/database/open-database';
import { setFileStore } from './platform/file-store';
import { openFileStore } from './platform/stores/open-store';

/**
 * Opens a site's database and files for one piece of work, without serving or running jobs. On
 * PostgreSQL the site may be running meanwhile. The embedded database takes one process at a time.
 */
export async function withSiteData<Result>(
  settings: Config,
  work: (driver: Driver) => Promise<Result>,
): Promise<Result> {
  const unlock = settings.databaseUrl ? undefined : await claimDataFolder(settings.dataDir);
  try {
    setConfig(settings);
    setFileStore(openFileStore(settings));
    const driver = await openDatabase(settings);
    setDriver(driver);
    return await work(driver).finally(driver.close);
  } finally {
    unlock?.();
  }
}
