import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, noSiteHere } from '../backup/back-up';
import type { Tally } from '../backup/format';
import { checkBackup, restore } from '../backup/restore';
import { withSiteData } from '../open-data';
import { type Command, report } from './command';

function counted({ rows, files, jobs }: Tally): string {
  return `rows: ${rows}, files: ${files}, queued jobs: ${jobs}`;
}

export const backupCommand: Command = {
  summary: 'Write the database and all files to one new file',
  takes: 'file',
  mode: 'maintenance',
  async run({ settings, argument: path }) {
    // Opening an embedded database that isn't there would make one.
    const { databaseUrl, dataDir } = settings;
    if (!databaseUrl && !existsSync(join(dataDir, 'database'))) throw noSiteHere();
    const tally = await withSiteData(settings, () => backUp(path));
    console.log(`Wrote ${path} (${counted(tally)}).`);
  },
};

export const restoreCommand: Command = {
  summary: 'Fill an empty database and file store from a backup',
  takes: 'file',
  options: { check: { summary: 'Only check that the file is whole, and fits this release' } },
  mode: 'maintenance',
  async run({ settings, argument: path, options }) {
    const { manifest, tally } = await (options.check
      ? checkBackup(settings, path)
      : restore(settings, path, report));
    const backup = `backup of ${manifest.created_at}, made by ${manifest.release} (${counted(tally)})`;
    console.log(options.check ? `This is a whole ${backup}.` : `Restored the ${backup}.`);
  },
};
