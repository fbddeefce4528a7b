import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { db, onlyRow } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { fileStore } from '../platform/file-store';
import { type FileRecord, files } from './tables';

/** Every stored image is WebP that this server has encoded. */
export interface EncodedImage {
  bytes: Buffer;
  width: number;
  height: number;
}

export const IMAGE_CONTENT_TYPE = 'image/webp';

type Ownership = Pick<typeof files.$inferInsert, 'audience' | 'owner_id' | 'promotion_id'>;

export const fileKey = (id: string): string => `files/${id}`;

/** The bytes are stored first, so that a row never names a file that isn't there. */
export async function saveImage(image: EncodedImage, ownership: Ownership): Promise<FileRecord> {
  const id = randomUUID();
  await fileStore().put(fileKey(id), image.bytes);
  const values = { ...image, ...ownership, id, bytes: image.bytes.length };
  return onlyRow(
    await db()
      .insert(files)
      .values({ ...values, content_type: IMAGE_CONTENT_TYPE })
      .returning(),
  );
}

export async function findFile(id: string): Promise<FileRecord | undefined> {
  return (await db().select().from(files).where(eq(files.id, id)))[0];
}

/** For a request that attaches an upload to something: only its uploader may. */
export async function ownUpload(userId: number, id: string, field: string): Promise<FileRecord> {
  const file = await findFile(id);
  if (file?.owner_id !== userId) throw invalid('That photo could not be found.', field);
  return file;
}

export async function readStored(key: string): Promise<Buffer> {
  const bytes = await fileStore().get(key);
  if (!bytes) throw notFound('File');
  return bytes;
}
