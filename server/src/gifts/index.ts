import { giftRoutes } from '@brushwork/contracts/api/gifts';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { db } from '../platform/database/database';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { giftAnswered } from '../works/bonuses';
import { announceAnswer } from './announce';
import { offerBonus } from './offer';
import { concerns, countWaiting, readGifts } from './read-gifts';
import { canReceiveFrom, countRecipients } from './recipients';
import { gifts } from './tables';

export const giftsDomain: Domain = {
  routes: implement(giftRoutes, {
    'GET /api/gifts': async (call) => ({
      data: await readGifts(call, concerns(call.user.id), pageWindow(call)),
      meta: pageMeta(call, await db().$count(gifts, concerns(call.user.id))),
    }),

    'GET /api/gifts/recipients': async (call) => {
      const { limit, offset } = pageWindow(call);
      const people = await db()
        .select(personColumns)
        .from(users)
        .where(canReceiveFrom(call))
        .orderBy(users.first_name, users.last_name, users.id)
        .limit(limit)
        .offset(offset);
      return { data: people.map(presentPerson), meta: pageMeta(call, await countRecipients(call)) };
    },

    'PUT /api/works/bonus_points/offer/{user_id}': async (call) => ({
      data: await offerBonus(call, call.params.user_id, call.body),
    }),
  }),

  listeners: [giftAnswered.listener(({ member, bonus }) => announceAnswer(member, bonus))],

  async sessionFacts({ user, promotion }) {
    if (!user?.promotion_id || !promotion) return {};
    return { counters: { waiting_gifts: await countWaiting({ user, promotion }) } };
  },
};
