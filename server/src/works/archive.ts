import type { Readable } from 'node:stream';
import { and, eq, isNotNull } from 'drizzle-orm';
import { readStored } from '../files/files';
import { streamZip } from '../files/stream-zip';
import type { Download } from '../http/route';
import { outputKey } from '../paintings/outputs';
import { paintings } from '../paintings/tables';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import type { Member } from '../users/member';
import { works } from './tables';
import { downloadName } from './work-files';

/** Numbers the repeats. Case is ignored, as it is on most disks. */
function distinctName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) name = `${wanted}_${copy}`;
  taken.add(name.toLowerCase());
  return name;
}

type Finished = readonly { title: string; sequence: number; paintingId: string }[];

/** Holds one painting in memory at a time. */
export function streamZipOf(finished: Finished): Readable {
  const taken = new Set<string>();
  return streamZip(
    finished.map((work) => ({
      name: `${distinctName(downloadName(work), taken)}.jpg`,
      read: () => readStored(outputKey(work.paintingId, 'final')),
    })),
  );
}

export function zipPaintings(finished: Finished, fileName: string): Download {
  if (finished.length === 0) throw notFound('A finished painting');
  return { body: streamZipOf(finished), contentType: 'application/zip', fileName };
}

/** A member's finished works as a zip. */
export async function archiveWorks({ user }: Member): Promise<Download> {
  const finished = await db()
    .select({ title: works.title, sequence: works.sequence, paintingId: paintings.id })
    .from(works)
    .innerJoin(paintings, eq(paintings.id, works.painting_id))
    .where(
      and(eq(works.user_id, user.id), isNotNull(works.finalised_at), eq(paintings.status, 'ready')),
    )
    .orderBy(works.sequence);
  return zipPaintings(finished, 'My_Art.zip');
}
