import { and, eq } from 'drizzle-orm';
import { ownUpload } from '../files/files';
import { files } from '../files/tables';
import { cached } from '../platform/cache';
import { db, transaction } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { inherited } from '../promotions/inheritance';
import { defaultPromotion } from '../promotions/queries';
import type { UserRecord } from '../users/tables';
import { lockUser, updateUser } from '../users/update';
import { profileImages } from './tables';

export type PhotoChoice = { profile_image_id: number } | { file_id: string } | null;

const allImages = cached('profile-images', (promotionId: number) =>
  inherited(promotionId, profileImages, (inLineage) =>
    db().select().from(profileImages).where(inLineage),
  ),
);

export async function libraryFor(user: UserRecord): Promise<(typeof profileImages.$inferSelect)[]> {
  const images = await allImages(user.promotion_id ?? (await defaultPromotion()).id);
  return images.filter((image) => !image.hidden);
}

async function fileFor(user: UserRecord, choice: PhotoChoice): Promise<string | null> {
  if (!choice) return null;
  if ('file_id' in choice) return (await ownUpload(user.id, choice.file_id, 'file_id')).id;
  const image = (await libraryFor(user)).find(({ id }) => id === choice.profile_image_id);
  if (!image) throw invalid('That picture could not be found.', 'profile_image_id');
  return image.file_id;
}

/** Library pictures have no owner, so this leaves them alone. */
async function showUpload(
  user: UserRecord,
  audience: typeof files.$inferSelect.audience,
): Promise<void> {
  if (!user.image_file_id) return;
  await db()
    .update(files)
    .set({ audience })
    .where(and(eq(files.id, user.image_file_id), eq(files.owner_id, user.id)));
}

/** A member's photo is for their promotion. Staff appear in every promotion, so theirs is public. */
export function setPhoto(userId: number, choice: PhotoChoice): Promise<UserRecord> {
  return transaction(async () => {
    const before = await lockUser(userId);
    const after = await updateUser(userId, { image_file_id: await fileFor(before, choice) });
    await showUpload(before, 'owner');
    await showUpload(after, after.promotion_id ? 'promotion' : 'everyone');
    return after;
  });
}
