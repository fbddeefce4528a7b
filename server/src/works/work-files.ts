import type { WorkFile } from '@brushwork/contracts/api/works';
import { eq } from 'drizzle-orm';
import { fileKey, IMAGE_CONTENT_TYPE, readStored } from '../files/files';
import type { Download } from '../http/route';
import { outputKey, PAINTING_OUTPUTS } from '../paintings/outputs';
import { type PaintingRecord, paintings } from '../paintings/tables';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { type WorkRecord, works } from './tables';

/** The title with underscores for all but letters and digits, or else the work's number. */
export function downloadName({ title, sequence }: Pick<WorkRecord, 'title' | 'sequence'>): string {
  const hasWords = /[\p{L}\p{N}]/u.test(title);
  return hasWords ? title.replace(/[^\p{L}\p{M}\p{N}]/gu, '_') : `WorkOfArt_${sequence}`;
}

export async function readWorkFile(workId: number, name: WorkFile): Promise<Download> {
  const [row] = await db()
    .select({ work: works, painting: paintings })
    .from(works)
    .innerJoin(paintings, eq(paintings.id, works.painting_id))
    .where(eq(works.id, workId));
  if (!row) throw notFound('Picture');
  const { work, painting } = row;
  return readPaintingFile(painting, name, work.completed_on && downloadName(work));
}

/** `savedAs` names the download. It is null for an unfinished work, which has none. */
export async function readPaintingFile(
  painting: PaintingRecord,
  name: WorkFile,
  savedAs: string | null,
): Promise<Download> {
  if (name === 'original') {
    const body = await readStored(fileKey(painting.source_file_id));
    return { body, contentType: IMAGE_CONTENT_TYPE, immutable: 'private' };
  }
  if (painting.status !== 'ready' || (name === 'final' && !savedAs)) throw notFound('Painting');
  return {
    body: await readStored(outputKey(painting.id, name)),
    contentType: PAINTING_OUTPUTS[name],
    // The download is named by the title, which can change.
    ...(name === 'final' ? { fileName: `${savedAs}.jpg` } : { immutable: 'private' }),
  };
}
