import { and, eq, not, type SQL, sql } from 'drizzle-orm';
import { weekCount } from '../calendar/program';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited, lineageOf } from '../promotions/inheritance';
import { defaultPromotion, type PromotionRecord, promotionById } from '../promotions/queries';
import { themeOf } from '../promotions/themes';
import { type Viewer, weekFor } from '../users/member';
import { collectionStyles, type StyleRecord, workStyles } from './style-tables';
import {
  type FrameRecord,
  frames,
  libraryCutOffs,
  libraryPictures,
  type PictureRecord,
} from './tables';

export interface OfferedStyle extends StyleRecord {
  week: number;
}

/** Holds for the default's pictures that a promotion has not taken in yet. */
export async function isWaitingFor(promotionId: number): Promise<SQL> {
  const firstWaiting = sql`(select first_waiting_id from ${libraryCutOffs} c
    where c.promotion_id = ${promotionId})`;
  return sql`coalesce(${libraryPictures.promotion_id} = ${(await defaultPromotion()).id}
    and ${libraryPictures.id} >= ${firstWaiting}, false)`;
}

const allPictures = cached('pictures', async (promotionId: number) => {
  const isTakenIn = not(await isWaitingFor(promotionId));
  return inherited(promotionId, libraryPictures, (inLineage) =>
    db().select().from(libraryPictures).where(and(inLineage, isTakenIn)),
  );
});

/** Hidden frames too, since works may still hang in them. */
export const allFrames = cached('frames', (promotionId: number) =>
  inherited(promotionId, frames, (inLineage) => db().select().from(frames).where(inLineage)),
);

export async function picturesOf(promotion: PromotionRecord): Promise<PictureRecord[]> {
  const { pictureCategory } = themeOf(promotion);
  return (await allPictures(promotion.id)).filter(
    (picture) => !picture.hidden && picture.category === (pictureCategory ?? picture.category),
  );
}

export async function framesOf(promotionId: number): Promise<FrameRecord[]> {
  return (await allFrames(promotionId)).filter((frame) => !frame.hidden);
}

type CollectionUse = 'collection_id' | 'default_competition_collection_id';

async function collectionOf(promotionId: number, use: CollectionUse): Promise<number | null> {
  for (const id of await lineageOf(promotionId)) {
    const collectionId = (await promotionById(id))[use];
    if (collectionId) return collectionId;
  }
  return null;
}

/** Style n unlocks in week n. Those beyond a short program's end unlock in its last week. */
async function stylesIn(promotionId: number, use: CollectionUse): Promise<OfferedStyle[]> {
  const collectionId = await collectionOf(promotionId, use);
  if (!collectionId) return [];
  const lastWeek = weekCount(await promotionById(promotionId));
  const rows = await db()
    .select({ style: workStyles, week: collectionStyles.week })
    .from(collectionStyles)
    .innerJoin(workStyles, eq(workStyles.id, collectionStyles.style_id))
    .where(eq(collectionStyles.collection_id, collectionId))
    .orderBy(collectionStyles.week, workStyles.id);
  return rows.map(({ style, week }) => ({ ...style, week: Math.min(week, lastWeek) }));
}

export const stylesOf = cached('styles', (promotionId: number) =>
  stylesIn(promotionId, 'collection_id'),
);

/** Without a collection of their own, team works are painted in the same styles as personal ones. */
export async function teamStylesOf(promotionId: number): Promise<OfferedStyle[]> {
  const styles = await stylesIn(promotionId, 'default_competition_collection_id');
  return styles.length > 0 ? styles : stylesOf(promotionId);
}

/** The first week's styles are open before the start, so that people can set up their canvas. */
export function isUnlocked(style: OfferedStyle, viewer: Viewer): boolean {
  return style.week <= Math.max(1, weekFor(viewer));
}
