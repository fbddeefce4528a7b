import type { Video } from '@brushwork/contracts/api/videos';
import { VIDEO_TYPES, type VideoPart, type VideoType } from '@brushwork/contracts/videos';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { lockForEditing } from '../editing/revisions';
import { imageOf } from '../files/addresses';
import { cached, clearCaches } from '../platform/cache';
import { db, transaction } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { fileStore } from '../platform/file-store';
import { lineageOf } from '../promotions/inheritance';
import { type VideoSet, videoSets } from './tables';
import { storageKey } from './upload';

export interface SetName {
  promotion_id: number;
  type: VideoType;
}

const LOCK = 'videos';

const named = ({ promotion_id, type }: SetName): SQL | undefined =>
  and(eq(videoSets.promotion_id, promotion_id), eq(videoSets.type, type));

/** The nearest set of each type: the promotion's own, its parent's or the default's. */
export const setsOf = cached('videos', async (promotionId: number): Promise<VideoSet[]> => {
  const lineage = await lineageOf(promotionId);
  const rows = await db().select().from(videoSets).where(inArray(videoSets.promotion_id, lineage));
  const nearestFirst = lineage.flatMap((id) => rows.filter((row) => row.promotion_id === id));
  return VIDEO_TYPES.flatMap((type) => nearestFirst.find((row) => row.type === type) ?? []);
});

export async function videosOf(promotionId: number): Promise<Video[]> {
  const urlOf = (file: string): string => `/api/promotions/${promotionId}/video_files/${file}`;
  return (await setsOf(promotionId)).map((set) => ({
    ...set,
    video_url: urlOf(set.video),
    video_caption_url: set.captions && urlOf(set.captions),
    video_button_url: imageOf(set.button_file_id)?.url ?? null,
    is_inherited: set.promotion_id !== promotionId,
  }));
}

/** Changes a set that exists: captions and a cover belong to a video. */
export async function changeSet(name: SetName, changes: Partial<VideoSet>): Promise<void> {
  const changed = await db().update(videoSets).set(changes).where(named(name)).returning();
  if (changed.length === 0) throw invalid('Upload the video first.', 'file');
  clearCaches();
}

async function removeIfUnused(file: string | null | undefined): Promise<void> {
  if (!file) return;
  const uses = or(eq(videoSets.video, file), eq(videoSets.captions, file));
  if ((await db().$count(videoSets, uses)) === 0) await fileStore().remove(storageKey(file));
}

async function writePart(name: SetName, part: VideoPart, file: string | null): Promise<void> {
  if (part === 'captions') return changeSet(name, { captions: file });
  if (file) {
    const target = [videoSets.promotion_id, videoSets.type];
    await db()
      .insert(videoSets)
      .values({ ...name, video: file })
      .onConflictDoUpdate({ target, set: { video: file } });
  } else {
    await db().delete(videoSets).where(named(name));
  }
  clearCaches();
}

/** Puts a stored file in its place, or empties the place. Files that nothing uses any more go. */
export async function replacePart(
  name: SetName,
  part: VideoPart,
  file: string | null,
): Promise<void> {
  try {
    const before = await transaction(async () => {
      await lockForEditing(LOCK);
      const [set] = await db().select().from(videoSets).where(named(name));
      await writePart(name, part, file);
      return set;
    });
    await removeIfUnused(before?.video);
    await removeIfUnused(before?.captions);
  } finally {
    await removeIfUnused(file);
  }
}

export async function copySets(fromId: number, toId: number): Promise<void> {
  await lockForEditing(LOCK);
  const sets = await db().select().from(videoSets).where(eq(videoSets.promotion_id, fromId));
  for (const set of sets)
    await db()
      .insert(videoSets)
      .values({ ...set, promotion_id: toId });
}
