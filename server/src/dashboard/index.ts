import { basename } from 'node:path/posix';
import { dashboardRoutes } from '@brushwork/contracts/api/dashboard';
import type { Domain } from '../domain';
import { storedDownload } from '../files/stored-download';
import { pageMeta, pageOf, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { promotionPurged } from '../privacy/events';
import { leftOut } from '../privacy/personal-data';
import { listFlagged, removeFlaggedArt } from './flagged';
import { countGallery, listGallery } from './gallery';
import {
  exportKeyIn,
  galleryExportJob,
  removeExpiredExports,
  removeExportsOf,
  requestGalleryExport,
} from './gallery-export';
import { countNotices, listNotices, removeNoticesOf, sendNotice, withdrawNotice } from './notices';
import { countParticipants, exportParticipants, listParticipants } from './participants';
import { scopeOf } from './scope';
import { galleryExports, notices } from './tables';

export const dashboardDomain: Domain = {
  routes: implement(dashboardRoutes, {
    'GET /api/promotions/{promotion_id}/participants': async (call) => {
      const scope = await scopeOf(call.user, call.params.promotion_id, call.query);
      return {
        data: await listParticipants(scope, call.query, pageWindow(call)),
        meta: pageMeta(call, await countParticipants(scope, call.query)),
      };
    },

    'GET /api/promotions/{promotion_id}/participants/export': async ({ user, params, query }) =>
      exportParticipants(await scopeOf(user, params.promotion_id, query), query),

    'GET /api/promotions/{promotion_id}/notifications': async (call) => {
      const scope = await scopeOf(call.user, call.params.promotion_id, call.query);
      return {
        data: await listNotices(call.user, scope, pageWindow(call)),
        meta: pageMeta(call, await countNotices(scope)),
      };
    },

    'POST /api/promotions/{promotion_id}/notifications': async ({ user, params, body }) => ({
      data: await sendNotice(user, await scopeOf(user, params.promotion_id, body), body.message),
    }),

    'DELETE /api/promotions/{promotion_id}/notifications/{id}': async ({ user, params }) => {
      await withdrawNotice(user, await scopeOf(user, params.promotion_id), params.id);
      return { data: null };
    },

    'GET /api/promotions/{promotion_id}/flagged': async (call) =>
      pageOf(
        call,
        await listFlagged(await scopeOf(call.user, call.params.promotion_id, call.query)),
      ),

    'DELETE /api/promotions/{promotion_id}/flagged/art/{id}': async ({ user, params }) => {
      await removeFlaggedArt(await scopeOf(user, params.promotion_id), params.id);
      return { data: null };
    },

    'GET /api/promotions/{promotion_id}/gallery': async (call) => {
      const scope = await scopeOf(call.user, call.params.promotion_id, call.query);
      return {
        data: await listGallery(scope, pageWindow(call)),
        meta: pageMeta(call, await countGallery(scope)),
      };
    },

    'POST /api/promotions/{promotion_id}/gallery_export': async ({ user, params, body }) => {
      await requestGalleryExport(user, await scopeOf(user, params.promotion_id, body));
      return { data: null };
    },

    'GET /api/gallery_exports/download': (call) => {
      const key = exportKeyIn(call.query.token);
      return storedDownload(call, key, { contentType: 'application/zip', fileName: basename(key) });
    },
  }),

  listeners: [
    promotionPurged.listener(({ id }) => removeExportsOf(id)),
    promotionPurged.listener(({ id }) => removeNoticesOf(id)),
  ],
  jobs: [galleryExportJob],
  sweep: removeExpiredExports,
  personalData: [
    leftOut(notices.sender_id, "A program's announcements are the program's own."),
    leftOut(galleryExports.sender_id, "An export holds other people's pictures."),
  ],
};
