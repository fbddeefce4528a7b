// Writes what the upgrade tests hold later releases to: the demo's data, and the API's description.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { backUp } from '../../src/backup/back-up';
import { seedDemo } from '../../src/demo/seed';
import { withSiteData } from '../../src/open-data';
import { fileStore } from '../../src/platform/file-store';
import { RELEASE } from '../../src/release';
import { startServer } from '../../src/start-server';
import { configFor, createStorage, removeStorage } from '../storage';
import { participantView } from './participant-view';
import { snapshotOf } from './snapshot-files';

const THUMBNAIL_PIXELS = 8;

/** Every file keeps its key and its type, and is small enough to commit. */
async function shrinkPictures() {
  for await (const { key } of fileStore().list()) {
    const small = await sharp(await fileStore().get(key))
      .resize(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS)
      .toBuffer()
      .catch(() => undefined);
    if (small) await fileStore().put(key, small);
  }
}

const files = snapshotOf(RELEASE);
const storage = await createStorage();
const settings = configFor(storage);
try {
  console.log('Filling the demo…');
  const { app, stop } = await startServer(settings, { seed: seedDemo });
  // Most paintings stay queued, so the backup holds this release's jobs too.
  const answers = await participantView(app);
  const api = (await app.inject('/api/openapi.json')).json();
  await stop();

  // The demo's own calls are for tests, and are promised to nobody.
  for (const path of Object.keys(api.paths)) {
    if (path.startsWith('/api/demo/')) delete api.paths[path];
  }
  await rm(files.folder, { recursive: true, force: true });
  await mkdir(files.folder, { recursive: true });
  await writeFile(files.api, gzipSync(JSON.stringify(api), { level: 9 }));
  await writeFile(files.answers, `${JSON.stringify(answers, null, 2)}\n`);
  await withSiteData(settings, async () => {
    await shrinkPictures();
    await backUp(files.backup);
  });
  console.log(`Wrote ${files.folder}.`);
} finally {
  await removeStorage(storage);
}
