import { tipRoutes } from '@brushwork/contracts/api/tips';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { favoriteIds, recentlyViewed, recordView, setFavorite } from '../library/marks';
import { notFound } from '../platform/errors';
import { requireLaunch } from '../promotions/launch';
import { findTips } from './find-tips';
import { presentTip, presentTips, tipCategories } from './present';
import { tipMarks } from './tables';
import { countTipShared, releasedTip, releasedTips, todaysTip } from './tips';

export const tipsDomain: Domain = {
  routes: implement(tipRoutes, {
    'GET /api/tips': async (call) => {
      requireLaunch(call);
      const { category, search } = call.query;
      const { data, meta } = pageOf(call, await findTips(call, category, search));
      return { data: await presentTips(data, call), meta };
    },

    'GET /api/tips/categories': async (call) => {
      requireLaunch(call);
      return { data: await tipCategories(call) };
    },

    'GET /api/tips/daily': async (call) => {
      requireLaunch(call);
      const tip = await todaysTip(call);
      if (!tip) throw notFound('Daily tip');
      return { data: await presentTip(tip, call) };
    },

    'GET /api/tips/recent': async (call) => {
      const recent = await recentlyViewed(tipMarks, call.user, await releasedTips(call));
      return { data: await presentTips(recent, call) };
    },

    'GET /api/users/{id}/custom_content_likes': async (call) => {
      const { data, meta } = pageOf(call, await findTips(call, 'favorites'));
      return { data: await presentTips(data, call), meta };
    },

    'GET /api/tips/{id}': async (call) => ({
      data: await presentTip(await releasedTip(call, call.params.id), call),
    }),

    'POST /api/tips/{id}/views': async ({ user, params }) => {
      await recordView(tipMarks, user, params.id);
      return { data: null };
    },

    'POST /api/tips/{id}/shares': async (call) => {
      await countTipShared(call, call.params.id);
      return { data: null };
    },

    'GET /api/tips/{id}/user_like': async ({ user, params }) => ({
      data: { favorited: (await favoriteIds(tipMarks, user)).has(params.id) },
    }),
    'POST /api/tips/{id}/user_like': async ({ user, params }) => ({
      data: await setFavorite(tipMarks, user, params.id, true),
    }),
    'DELETE /api/tips/{id}/user_like': async ({ user, params }) => ({
      data: await setFavorite(tipMarks, user, params.id, false),
    }),
  }),

  guards: {
    released_tip: guard('Tip', async (id, visitor) => {
      const { user, promotion } = visitor;
      requireLaunch(visitor);
      if (!promotion) return false;
      return (await releasedTips({ user, promotion })).some((tip) => tip.id === id);
    }),
  },
};
