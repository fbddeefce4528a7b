import { followRoutes } from '@brushwork/contracts/api/follows';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { follow, followedBy, readFollow, unfollow } from './follows';

export const followsDomain: Domain = {
  routes: implement(followRoutes, {
    'GET /api/users/{user_id}/follows': async (call) => pageOf(call, await followedBy(call)),

    'POST /api/users/{user_id}/follows': async (call) => {
      await follow(call, call.body.id);
      return { data: await readFollow(call, call.body.id) };
    },

    'GET /api/users/{user_id}/follows/{id}': async (call) => ({
      data: await readFollow(call, call.params.id),
    }),

    'DELETE /api/users/{user_id}/follows/{id}': async (call) => {
      await unfollow(call, call.params.id);
      return { data: null };
    },
  }),
};
