import { messageRoutes } from '@brushwork/contracts/api/messages';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { db } from '../platform/database/database';
import { hasJust } from './conversations';
import { addMembers, leave, markSeen, removeMembers, rename, setMuted } from './manage';
import {
  countUnread,
  listConversations,
  pageOfMessages,
  readConversation,
  readImage,
  readOwnMessage,
} from './read';
import { isMembership } from './roster';
import { sendToConversation, sendToPeople } from './send';
import { conversationMembers } from './tables';

export const messagesDomain: Domain = {
  routes: implement(messageRoutes, {
    'GET /api/users/{id}/conversations': async (call) => {
      const { user, query } = call;
      const others = query.members?.split(',').map(Number);
      const condition = others && hasJust([user.id, ...others]);
      const { found, total } = await listConversations(user.id, condition, pageWindow(call));
      return { data: found, meta: pageMeta(call, total) };
    },
    'PUT /api/users/{id}/conversation_volume': async ({ user, body }) => {
      await setMuted(user.id, body.conversation_ids, body.mute);
      return { data: null };
    },
    'POST /api/conversations': async (call) => {
      const { conversation_id } = await sendToPeople(call, call.body.members, call.body.message);
      return { data: await readConversation(call.user.id, conversation_id) };
    },
    'GET /api/conversations/{id}': async ({ user, params }) => ({
      data: await readConversation(user.id, params.id),
    }),
    'PUT /api/conversations/{id}': async (call) => {
      await rename(call, call.params.id, call.body.name);
      return { data: await readConversation(call.user.id, call.params.id) };
    },
    'DELETE /api/conversations/{id}': async ({ user, params }) => {
      await leave(user.id, params.id);
      return { data: null };
    },
    'POST /api/conversations/{id}/users': async (call) => {
      const { user, params, body } = call;
      if (body.operation === 'add') {
        return {
          data: await readConversation(user.id, await addMembers(call, params.id, body.members)),
        };
      }
      const isOpen = await removeMembers(call, params.id, body.members);
      return { data: isOpen ? await readConversation(user.id, params.id) : null };
    },
    'POST /api/conversations/{id}/seen': async ({ user, params, body }) => {
      await markSeen(user.id, params.id, body?.sequence);
      return { data: null };
    },
    'GET /api/conversations/{id}/messages': async ({ user, params, query }) => {
      const { found, hasMore } = await pageOfMessages(user.id, params.id, query);
      return { data: found, meta: { has_more_messages: hasMore } };
    },
    'POST /api/conversations/{id}/messages': async (call) => {
      const { id } = await sendToConversation(call, call.params.id, call.body);
      return { data: await readOwnMessage(call.user.id, id) };
    },
    'GET /api/conversations/{id}/messages/{message_id}/image': ({ user, params }) =>
      readImage(user.id, params.id, params.message_id),
  }),

  guards: {
    conversation: guard('Conversation', async (id, { user }) =>
      Boolean(user && (await db().$count(conversationMembers, isMembership(id, user.id)))),
    ),
  },

  sessionFacts: async ({ user, promotion, impersonatorId }) =>
    user?.promotion_id && promotion && !impersonatorId
      ? { counters: { messages: await countUnread(user.id) } }
      : {},
};
