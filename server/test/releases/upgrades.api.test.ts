import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readBackup } from '../../src/backup/read-backup';
import { restore } from '../../src/backup/restore';
import { withSiteData } from '../../src/open-data';
import { query } from '../../src/platform/database/database';
import { fileStore } from '../../src/platform/file-store';
import { RELEASE } from '../../src/release';
import { startServer } from '../../src/start-server';
import { configFor, createStorage, removeStorage } from '../storage';
import { breakingChanges } from './api-changes';
import { participantView } from './participant-view';
import { snapshotOf, snapshotReleases } from './snapshot-files';

test('this release has a snapshot, which `npm run snapshot-release` writes', () => {
  expect(snapshotReleases()).toContain(RELEASE);
});

test.for(snapshotReleases())('the data of %s opens whole, and its API holds', async (release) => {
  const files = snapshotOf(release);
  const storage = await createStorage();
  onTestFinished(() => removeStorage(storage));
  const settings = configFor(storage);

  const { manifest } = await restore(settings, files.backup);

  await withSiteData(settings, async () => {
    const saved = new Map();
    await readBackup(files.backup, {
      rows: ({ name }, batch) => saved.set(name, (saved.get(name) ?? 0) + batch.length),
      async file(key, body) {
        let size = 0;
        for await (const chunk of body) size += chunk.length;
        expect(await fileStore().size(key), key).toBe(size);
      },
    });
    expect(saved.get('users')).toBeGreaterThan(20);
    for (const [table, rows] of saved) {
      const [{ count }] = await query(`select count(*) from "${table}"`);
      expect(count, table).toBeGreaterThanOrEqual(rows);
    }
  });

  const { app, stop } = await startServer({ ...settings, demoNow: new Date(manifest.created_at) });
  try {
    expect(await participantView(app)).toEqual(JSON.parse(await readFile(files.answers, 'utf8')));
    const promised = JSON.parse(gunzipSync(await readFile(files.api)).toString());
    expect(breakingChanges(promised, (await app.inject('/api/openapi.json')).json())).toEqual([]);
  } finally {
    await stop();
  }
});
