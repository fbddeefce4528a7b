import { styleEditingRoutes } from '@brushwork/contracts/api/style-editing';
import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import { pageOf } from '../http/paging';
import { implement, type Route } from '../http/route';
import { type RateLimit, spend } from '../platform/rate-limit';
import { readPaintingFile } from '../works/work-files';
import {
  addCollection,
  changeCollection,
  deleteCollection,
  listCollections,
  readCollection,
} from './collections';
import { paintPreview, presentPreview, requirePreview } from './previews';
import { addStyle, changeStyle, deleteStyle, listStyles, readStyle } from './styles';

const PREVIEWS: RateLimit = {
  name: 'style previews',
  max: ART_LIMITS.previewsPerHour,
  windowMinutes: 60,
  message: 'You have asked for a lot of previews.',
};

export const styleRoutes: Route[] = implement(styleEditingRoutes, {
  'GET /api/styles/all': async (call) => pageOf(call, await listStyles(call.query.search)),
  'POST /api/styles': async ({ body }) => ({ data: await addStyle(body) }),
  'GET /api/styles/{id}': async ({ params }) => ({ data: await readStyle(params.id) }),
  'PUT /api/styles/{id}': async ({ params, body }) => ({
    data: await changeStyle(params.id, body),
  }),
  'DELETE /api/styles/{id}': async ({ params }) => {
    await deleteStyle(params.id);
    return { data: null };
  },

  'POST /api/styles/previews': async ({ user, body }) => {
    await spend(PREVIEWS, user.id);
    return { data: presentPreview(await requirePreview(await paintPreview(body))) };
  },
  'GET /api/styles/previews/{id}': async ({ params }) => ({
    data: presentPreview(await requirePreview(params.id)),
  }),
  'GET /api/styles/previews/{id}/image': async ({ params }) =>
    readPaintingFile(await requirePreview(params.id), 'display', null),

  'GET /api/collections': async (call) => pageOf(call, await listCollections(call.query.search)),
  'POST /api/collections': async ({ body }) => ({ data: await addCollection(body) }),
  'GET /api/collections/{id}': async ({ params }) => ({ data: await readCollection(params.id) }),
  'PUT /api/collections/{id}': async ({ params, body }) => ({
    data: await changeCollection(params.id, body),
  }),
  'DELETE /api/collections/{id}': async ({ params }) => {
    await deleteCollection(params.id);
    return { data: null };
  },
});
