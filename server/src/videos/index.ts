import { videoRoutes } from '@brushwork/contracts/api/videos';
import type { Domain } from '../domain';
import { adoptImage } from '../editing/site-images';
import { storedDownload } from '../files/stored-download';
import { implement } from '../http/route';
import { notFound } from '../platform/errors';
import { promotionCopied } from '../promotion-setup/events';
import { changeSet, copySets, replacePart, setsOf, videosOf } from './sets';
import { storageKey, storeUpload } from './upload';

export const videosDomain: Domain = {
  routes: implement(videoRoutes, {
    'GET /api/videos': async ({ promotion }) => ({ data: await videosOf(promotion.id) }),

    'GET /api/promotions/{promotion_id}/video_files/{file}': async (call) => {
      const { promotion_id, file } = call.params;
      const sets = await setsOf(promotion_id);
      const set = sets.find(({ video, captions }) => file === video || file === captions);
      if (!set) throw notFound('Video');
      // A .mov is the same container, and more browsers play it under this type than under its own.
      const contentType = file === set.video ? 'video/mp4' : 'text/vtt; charset=utf-8';
      return storedDownload(call, storageKey(file), { contentType, immutable: 'private' });
    },

    'GET /api/promotions/{promotion_id}/videos': async ({ params }) => ({
      data: await videosOf(params.promotion_id),
    }),

    'PUT /api/promotions/{promotion_id}/videos/{type}': async ({ params, body, user }) => {
      await adoptImage(user.id, body.button_file_id, 'button_file_id');
      await changeSet(params, body);
      return { data: await videosOf(params.promotion_id) };
    },

    'PUT /api/promotions/{promotion_id}/videos/{type}/{part}': async ({ params, request }) => {
      const { part, ...name } = params;
      await replacePart(name, part, await storeUpload(request, part));
      return { data: await videosOf(name.promotion_id) };
    },

    'DELETE /api/promotions/{promotion_id}/videos/{type}/{part}': async ({ params }) => {
      const { part, ...name } = params;
      await replacePart(name, part, null);
      return { data: await videosOf(name.promotion_id) };
    },
  }),

  listeners: [promotionCopied.listener(({ from, to }) => copySets(from.id, to.id))],
};
