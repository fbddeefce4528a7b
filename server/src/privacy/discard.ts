import { inArray, type SQL } from 'drizzle-orm';
import { fileKey } from '../files/files';
import { files } from '../files/tables';
import { paintingFolder } from '../paintings/outputs';
import { paintings } from '../paintings/tables';
import { db } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { enqueue, type Job } from '../platform/jobs';

export const discardJob: Job<{ keys: string[] }> = {
  name: 'discard-files',
  retries: 12,
  retryDelaySeconds: 10,
  expireSeconds: 600,
  async run({ keys }) {
    for (const key of keys) await fileStore().remove(key);
  },
};

/** Removes stored bytes once the transaction has committed, even if the store is down just then. */
export async function discardStored(keys: string[]): Promise<void> {
  if (keys.length > 0) await enqueue(discardJob, { keys });
}

export async function discardPaintings(which: SQL): Promise<void> {
  const gone = await db().delete(paintings).where(which).returning({ id: paintings.id });
  await discardStored(gone.map(({ id }) => paintingFolder(id)));
}

/** Deletes uploads, and the paintings made from them. */
export async function discardFiles(ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await discardPaintings(inArray(paintings.source_file_id, ids));
  await db().delete(files).where(inArray(files.id, ids));
  await discardStored(ids.map(fileKey));
}
