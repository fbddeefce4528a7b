import { eq } from 'drizzle-orm';
import { findFile, ownUpload } from '../files/files';
import { files } from '../files/tables';
import { db } from '../platform/database/database';

/**
 * For an image that staff put into a promotion's set-up. Their upload becomes the site's: anyone may
 * see it, and it outlives their account. One that is the site's already is left as it is.
 */
export async function adoptImage(
  userId: number,
  fileId: string | null | undefined,
  field: string,
): Promise<void> {
  if (!fileId || (await findFile(fileId))?.audience === 'everyone') return;
  await ownUpload(userId, fileId, field);
  await db()
    .update(files)
    .set({ audience: 'everyone', owner_id: null, promotion_id: null })
    .where(eq(files.id, fileId));
}
