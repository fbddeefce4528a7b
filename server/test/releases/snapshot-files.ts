import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('snapshots', import.meta.url));

export function snapshotOf(release: string) {
  const folder = join(FOLDER, release);
  return {
    folder,
    backup: join(folder, 'backup.tar.gz'),
    api: join(folder, 'openapi.json.gz'),
    answers: join(folder, 'answers.json'),
  };
}

export const snapshotReleases = () => readdirSync(FOLDER);
