import { libraryEditingRoutes } from '@brushwork/contracts/api/library-editing';
import type { LibraryName } from '@brushwork/contracts/art-editing';
import { eq, not } from 'drizzle-orm';
import sharp from 'sharp';
import { isWaitingFor } from '../art-supplies/supplies';
import {
  type FrameRecord,
  frames,
  libraryCutOffs,
  libraryPictures,
  type PictureRecord,
} from '../art-supplies/tables';
import { inheritedItems } from '../editing/inherited-items';
import { fileKey, findFile, IMAGE_CONTENT_TYPE, readStored } from '../files/files';
import { saveThumbnail } from '../files/public-images';
import { pageOf } from '../http/paging';
import { implement, type Route } from '../http/route';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { profileImages } from '../profiles/tables';
import { promotionToday } from '../promotions/clock';
import { defaultPromotion, findPromotions } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { teamWorks, weeklyCanvases } from '../team-works/tables';
import { works } from '../works/tables';
import {
  addItem,
  changeItem,
  deleteItem,
  type Library,
  presentItem,
  type ShownItem,
  showItem,
} from './library';

const BACKDROP_SIDE = 48;

const PICTURES: Library<PictureRecord> = {
  itemsOf: (promotionId) => inheritedItems(libraryPictures, promotionId, 'Picture'),
  usedBy: [works.works_image_id, teamWorks.works_image_id, weeklyCanvases.works_image_id],
  derive: async (id) => ({ thumbnail_file_id: await saveThumbnail(await readStored(fileKey(id))) }),
  afterAdd: withholdFromLaunched,
};

const FRAMES: Library<FrameRecord> = {
  itemsOf: (promotionId) => inheritedItems(frames, promotionId, 'Frame'),
  usedBy: [works.frame_id],
};

const PHOTOS: Library<typeof profileImages.$inferSelect> = {
  itemsOf: (promotionId) => inheritedItems(profileImages, promotionId, 'Profile photo'),
  usedBy: [],
};

async function listLibrary(promotionId: number, name: LibraryName): Promise<ShownItem[]> {
  const items =
    name === 'works_images'
      ? await PICTURES.itemsOf(promotionId).list(not(await isWaitingFor(promotionId)))
      : await (name === 'frame_images' ? FRAMES : PHOTOS).itemsOf(promotionId).list();
  return items.map(presentItem);
}

async function withholdFromLaunched(addedTo: number, first_waiting_id: number): Promise<void> {
  if (addedTo !== (await defaultPromotion()).id) return;
  const cutOffs = (await findPromotions(not(promotions.is_default)))
    .filter((promotion) => promotion.launch_on <= promotionToday(promotion))
    .map(({ id }) => ({ promotion_id: id, first_waiting_id }));
  if (cutOffs.length > 0) await db().insert(libraryCutOffs).values(cutOffs).onConflictDoNothing();
}

async function blurred(userId: number, fileId: string): Promise<string> {
  const file = await findFile(fileId);
  const isTheirs = file?.audience === 'everyone' || file?.owner_id === userId;
  if (!isTheirs || file?.content_type !== IMAGE_CONTENT_TYPE) {
    throw invalid('That image could not be found.', 'image_path');
  }
  const small = sharp(await readStored(fileKey(fileId))).resize(BACKDROP_SIDE, BACKDROP_SIDE);
  const bytes = await small.blur(4).webp().toBuffer();
  return `data:${IMAGE_CONTENT_TYPE};base64,${bytes.toString('base64')}`;
}

export const libraryRoutes: Route[] = implement(libraryEditingRoutes, {
  'GET /api/promotions/{promotion_id}/libraries/{library}': async (call) =>
    pageOf(call, await listLibrary(call.params.promotion_id, call.params.library)),

  'GET /api/promotions/{promotion_id}/works_images/{id}': (call) => showItem(PICTURES, call),
  'PUT /api/promotions/{promotion_id}/works_images/{id}': (call) => changeItem(PICTURES, call),
  'DELETE /api/promotions/{promotion_id}/works_images/{id}': (call) => deleteItem(PICTURES, call),
  'POST /api/promotions/{promotion_id}/works_images': (call) => addItem(PICTURES, call),

  'GET /api/promotions/{promotion_id}/frame_images/{id}': (call) => showItem(FRAMES, call),
  'POST /api/promotions/{promotion_id}/frame_images': (call) => addItem(FRAMES, call),
  'PUT /api/promotions/{promotion_id}/frame_images/{id}': (call) => changeItem(FRAMES, call),
  'DELETE /api/promotions/{promotion_id}/frame_images/{id}': (call) => deleteItem(FRAMES, call),

  'GET /api/promotions/{promotion_id}/profile_images/{id}': (call) => showItem(PHOTOS, call),
  'POST /api/promotions/{promotion_id}/profile_images': (call) => addItem(PHOTOS, call),
  'PUT /api/promotions/{promotion_id}/profile_images/{id}': (call) => changeItem(PHOTOS, call),
  'DELETE /api/promotions/{promotion_id}/profile_images/{id}': (call) => deleteItem(PHOTOS, call),
  'GET /api/promotions/{promotion_id}/profile_images': async (call) => {
    const photos = await listLibrary(call.params.promotion_id, 'profile_images');
    return pageOf(
      call,
      photos.filter(({ hidden }) => !hidden),
    );
  },

  'GET /api/promotions/{promotion_id}/works_images/categories': async ({ params }) => {
    const pictures = await PICTURES.itemsOf(params.promotion_id).list();
    const names = [...new Set(pictures.map(({ category }) => category))];
    return {
      data: names.map((name) => ({ name, display: name.replace(/^./u, (c) => c.toUpperCase()) })),
    };
  },

  'GET /api/promotions/{promotion_id}/update_library': async ({ params }) => {
    const waiting = await isWaitingFor(params.promotion_id);
    return { data: { new_pictures: await db().$count(libraryPictures, waiting) } };
  },
  'POST /api/promotions/{promotion_id}/update_library': async ({ params }) => {
    await db().delete(libraryCutOffs).where(eq(libraryCutOffs.promotion_id, params.promotion_id));
    clearCaches();
    return { data: null };
  },

  'PUT /api/files/blur': async ({ user, body }) => ({
    data: { blur_url: await blurred(user.id, body.image_path.replace('/api/files/', '')) },
  }),
});
