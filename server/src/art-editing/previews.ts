import type { Look, StylePreview } from '@brushwork/contracts/api/style-editing';
import { and, desc, eq, isNull } from 'drizzle-orm';
import { workStyles } from '../art-supplies/style-tables';
import { libraryPictures } from '../art-supplies/tables';
import { readStored } from '../files/files';
import { saveThumbnail } from '../files/public-images';
import { outputKey } from '../paintings/outputs';
import { findPainting, requestPainting } from '../paintings/paintings';
import { type PaintingRecord, paintings } from '../paintings/tables';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { enqueue, type Job } from '../platform/jobs';
import { defaultPromotion } from '../promotions/queries';
import { FIRST_SEED } from '../works/canvas';

/** The starter styles' samples show it too, so that styles can be compared. */
const SCENE = 'Lighthouse Point';

async function sceneFileId(): Promise<string> {
  const [scene] = await db()
    .select()
    .from(libraryPictures)
    .where(eq(libraryPictures.promotion_id, (await defaultPromotion()).id))
    .orderBy(desc(eq(libraryPictures.name, SCENE)), libraryPictures.id)
    .limit(1);
  if (!scene) throw conflict("Add a picture to the default promotion's library first.");
  return scene.file_id;
}

export async function paintPreview({ renderer, settings }: Look): Promise<string> {
  const source_file_id = await sceneFileId();
  return requestPainting({
    source_file_id,
    aspect: 'square',
    renderer,
    settings,
    seed: FIRST_SEED,
  });
}

/** Any other painting may be of somebody's own photo. */
export async function requirePreview(id: string): Promise<PaintingRecord> {
  const painting = await findPainting(id);
  if (painting?.source_file_id !== (await sceneFileId())) throw notFound('Preview');
  return painting;
}

export function presentPreview({ id, status }: PaintingRecord): StylePreview {
  const image = status === 'ready' ? { url: `/api/styles/previews/${id}/image` } : null;
  return { id, status, image };
}

/** Gives each style that has no sample the preview of its settings, once that is painted. */
export const sampleJob: Job = {
  name: 'style-samples',
  retries: 5,
  retryDelaySeconds: 10,
  expireSeconds: 60,

  async run() {
    const isPainted = and(
      eq(paintings.source_file_id, await sceneFileId()),
      eq(paintings.renderer, workStyles.renderer),
      eq(paintings.settings, workStyles.settings),
      eq(paintings.aspect, 'square'),
      eq(paintings.seed, FIRST_SEED),
      eq(paintings.status, 'ready'),
    );
    const waiting = await db()
      .select({ style: workStyles, paintingId: paintings.id })
      .from(workStyles)
      .innerJoin(paintings, isPainted)
      .where(isNull(workStyles.sample_file_id));
    for (const { style, paintingId } of waiting) {
      const sample_file_id = await saveThumbnail(
        await readStored(outputKey(paintingId, 'display')),
      );
      const isUnchanged = and(
        eq(workStyles.id, style.id),
        eq(workStyles.renderer, style.renderer),
        eq(workStyles.settings, style.settings),
      );
      await db().update(workStyles).set({ sample_file_id }).where(isUnchanged);
      clearCaches();
    }
  },
};

export async function fillMissingSamples(): Promise<void> {
  const missing = await db().$count(workStyles, isNull(workStyles.sample_file_id));
  if (missing > 0) await enqueue(sampleJob, {});
}
