import { blockRoutes } from '@brushwork/contracts/api/blocks';
import { eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { db } from '../platform/database/database';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { block, unblock } from './block';
import { findColleague } from './colleagues';
import { blocks } from './tables';

export const blocksDomain: Domain = {
  routes: implement(blockRoutes, {
    'GET /api/blocks': async (call) => {
      const { limit, offset } = pageWindow(call);
      const isTheirs = eq(blocks.blocker_id, call.user.id);
      const people = await db()
        .select(personColumns)
        .from(blocks)
        .innerJoin(users, eq(users.id, blocks.blocked_id))
        .where(isTheirs)
        .orderBy(users.first_name, users.last_name, users.id)
        .limit(limit)
        .offset(offset);
      return {
        data: people.map(presentPerson),
        meta: pageMeta(call, await db().$count(blocks, isTheirs)),
      };
    },
    'POST /api/blocks': async (call) => {
      await block(call, call.body.user_id);
      return { data: null };
    },
    'DELETE /api/blocks/{id}': async ({ user, params }) => {
      await unblock(user.id, params.id);
      return { data: null };
    },
  }),

  guards: {
    colleague: guard('User', async (id, { promotion }) =>
      Boolean(promotion && (await findColleague(promotion.id, id))),
    ),
  },
};
