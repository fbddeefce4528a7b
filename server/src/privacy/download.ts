import { and, eq, getTableName } from 'drizzle-orm';
import { domains } from '../domains';
import { fileKey, readStored } from '../files/files';
import { streamZip, type ZipEntry } from '../files/stream-zip';
import { files } from '../files/tables';
import type { Download } from '../http/route';
import { outputKey } from '../paintings/outputs';
import { paintings } from '../paintings/tables';
import { db } from '../platform/database/database';
import type { UserRecord } from '../users/tables';
import { works } from '../works/tables';
import type { PersonalData } from './personal-data';

export const allPersonalData = (): PersonalData[] =>
  domains.flatMap((domain) => domain.personalData ?? []);

const asJson = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

async function picturesOf({ id }: UserRecord): Promise<ZipEntry[]> {
  const uploads = await db().select({ id: files.id }).from(files).where(eq(files.owner_id, id));
  const painted = await db()
    .select({ sequence: works.sequence, id: paintings.id })
    .from(works)
    .innerJoin(paintings, eq(paintings.id, works.painting_id))
    .where(and(eq(works.user_id, id), eq(paintings.status, 'ready')));
  return [
    ...uploads.map((file) => ({
      name: `photos/${file.id}.webp`,
      read: () => readStored(fileKey(file.id)),
    })),
    ...painted.map((painting) => ({
      name: `paintings/work_${painting.sequence}.jpg`,
      read: () => readStored(outputKey(painting.id, 'final')),
    })),
  ];
}

export async function downloadData(user: UserRecord): Promise<Download> {
  const entries: ZipEntry[] = [];
  const omissions: Record<string, string> = {};
  for (const part of allPersonalData()) {
    if ('reason' in part) {
      omissions[`${getTableName(part.column.table)}.${part.column.name}`] = part.reason;
      continue;
    }
    const bytes = asJson(await part.read(user));
    entries.push({ name: `${part.name}.json`, read: async () => bytes });
  }
  entries.push({ name: 'left_out.json', read: async () => asJson(omissions) });
  const body = streamZip([...entries, ...(await picturesOf(user))]);
  return { body, contentType: 'application/zip', fileName: 'My_Data.zip' };
}
