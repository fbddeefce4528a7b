import { type Friendship, friendRoutes } from '@brushwork/contracts/api/friends';
import { and, eq, sql } from 'drizzle-orm';
import { personBlocked } from '../blocks/block';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { db, onlyRow, prepared } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { emailVerified } from '../registration/events';
import { tagsThatHold } from '../sessions/tags';
import { involves, isBetween } from './friends';
import { handOverInvitations, invite, resend } from './invitations';
import { isInList, isShownTo, readFriendships } from './read-friendships';
import {
  answerRequest,
  colleagueOf,
  endFriendship,
  findFriendship,
  sendRequest,
  separate,
} from './requests';
import { readCard, searchPeople } from './search';
import { friendships } from './tables';

const tally = prepared((database) => {
  const userId = sql.placeholder('userId');
  return database
    .select({
      friends: sql<number>`count(*) filter (where status = 'A')`,
      requests: sql<number>`count(*) filter (where status = 'P' and friendee_id = ${userId})`,
    })
    .from(friendships)
    .where(involves(userId))
    .prepare('friend_tally');
});

async function answerWith(userId: number, id: number): Promise<{ data: Friendship }> {
  const [data] = await readFriendships(userId, eq(friendships.id, id));
  if (!data) throw notFound('Request');
  return { data };
}

export const friendsDomain: Domain = {
  routes: implement(friendRoutes, {
    'GET /api/users/search': async (call) => {
      const { people, total, mayInvite } = await searchPeople(call, call.query, pageWindow(call));
      return {
        data: people,
        meta: { ...pageMeta(call, total), allowDirectEmailInvite: mayInvite },
      };
    },
    'GET /api/users/{id}/card': async (call) => ({ data: await readCard(call, call.params.id) }),
    'GET /api/friendships': async (call) => {
      const condition = isInList(call.user.id, call.query.status);
      return {
        data: await readFriendships(call.user.id, condition, pageWindow(call)),
        meta: pageMeta(call, await db().$count(friendships, condition)),
      };
    },
    'GET /api/friendship_status/{id}': async ({ user, params }) => {
      const condition = and(isBetween(user.id, params.id), isShownTo(user.id));
      return { data: params.id === user.id ? [] : await readFriendships(user.id, condition) };
    },
    'POST /api/friendships': async (call) => {
      const { friendee_id, friend_email, message } = call.body;
      if (friendee_id) {
        const recipient = await colleagueOf(call, friendee_id);
        return answerWith(call.user.id, await sendRequest(call, recipient, message));
      }
      if (!friend_email) throw invalid('Choose a person, or give an email address.', 'friendee_id');
      return answerWith(call.user.id, await invite(call, friend_email, message));
    },
    'PUT /api/friendships/{id}': async (call) => {
      const { user, params, body } = call;
      if (body.status === 'P') await resend(call, params.id);
      else await answerRequest(call, params.id, body.status);
      return answerWith(user.id, params.id);
    },
    'DELETE /api/friendships/{id}': async (call) => {
      await endFriendship(call, call.params.id);
      return { data: null };
    },
    'POST /api/emails/invite': async (call) => {
      await invite(call, call.body.email, call.body.message);
      return { data: null };
    },
  }),

  guards: {
    own_friendship: guard('Request', async (id, { user }) => {
      const friendship = await findFriendship(id);
      return Boolean(user && [friendship?.friender_id, friendship?.friendee_id].includes(user.id));
    }),
  },

  listeners: [
    emailVerified.listener(handOverInvitations),
    personBlocked.listener(({ blockerId, blockedId }) => separate(blockerId, blockedId)),
  ],

  async sessionFacts({ user, promotion }) {
    if (!user?.promotion_id || !promotion?.flags.is_buddy_feature_displayed) return {};
    const { friends, requests } = onlyRow(await tally().execute({ userId: user.id }));
    return {
      tags: tagsThatHold({ Buddies: true, HasFriends: friends > 0 }),
      counters: { friend_requests: requests },
    };
  },
};
