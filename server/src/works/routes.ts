import { workRoutes } from '@brushwork/contracts/api/works';
import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { pageMeta, pageWindow } from '../http/paging';
import { implement, type Route } from '../http/route';
import { archiveWorks } from './archive';
import { decideBonus } from './bonuses';
import { changeWork, removeFromGallery, reprocessWork } from './change-work';
import { isByMyFriends, isByMyTeam } from './circles';
import { isFromMyLocation } from './nearby';
import { isInGallery, listWorks, readWork } from './read-works';
import { reportArt } from './report-art';
import { readStudio } from './studio';
import { works } from './tables';
import { timelineOf } from './timeline';
import { readWorkFile } from './work-files';

export const routes: Route[] = implement(workRoutes, {
  'GET /api/studio': async (call) => ({ data: await readStudio(call) }),

  'GET /api/works': async (call) => {
    const { user_id, completed, get_promotion_gallery: isGallery } = call.query;
    const artistId = user_id ?? (isGallery ? undefined : call.user.id);
    const condition = and(
      isGallery ? isInGallery(call) : undefined,
      call.query.my_location ? await isFromMyLocation(call) : undefined,
      call.query.team ? isByMyTeam(call) : undefined,
      call.query.friends ? isByMyFriends(call) : undefined,
      artistId ? eq(works.user_id, artistId) : undefined,
      completed === undefined ? undefined : (completed ? isNotNull : isNull)(works.completed_on),
    );
    const order = desc(isGallery ? works.posted_at : works.sequence);
    const found = await listWorks(call, { condition, order }, pageWindow(call));
    return { data: found.works, meta: pageMeta(call, found.total) };
  },

  'GET /api/works/download': archiveWorks,

  'GET /api/works/{id}/timeline': async (call) => ({
    data: await timelineOf(call, call.params.id),
  }),

  'GET /api/works/{id}': async (call) => ({ data: await readWork(call, call.params.id) }),

  'GET /api/works/{id}/files/{name}': ({ params }) => readWorkFile(params.id, params.name),

  'PUT /api/works/{id}': async (call) => {
    await changeWork(call, call.params.id, call.body);
    return { data: await readWork(call, call.params.id) };
  },

  'PUT /api/works/reprocess': async (call) => {
    await reprocessWork(call, call.body.id);
    return { data: await readWork(call, call.body.id) };
  },

  'PUT /api/works/remove': async (call) => {
    await removeFromGallery(call, call.body.id);
    return { data: await readWork(call, call.body.id) };
  },

  'PUT /api/works/report': async (call) => {
    await reportArt(call, call.body.id, call.body.is_flagged);
    return { data: null };
  },

  'PUT /api/works/bonus_points/accept': async (call) => ({
    data: await decideBonus(call, call.body.target_work_bonus_id, true),
  }),

  'PUT /api/works/bonus_points/decline': async (call) => ({
    data: await decideBonus(call, call.body.target_work_bonus_id, false),
  }),
});
