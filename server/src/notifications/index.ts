import { notificationRoutes } from '@brushwork/contracts/api/notifications';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { countUnseen, listNotifications, markNotifications } from './inbox';

export const notificationsDomain: Domain = {
  routes: implement(notificationRoutes, {
    'GET /api/notifications': async (call) => {
      const { user, query } = call;
      const { items, total } = await listNotifications(user.id, query.filter, pageWindow(call));
      return { data: items, meta: pageMeta(call, total) };
    },
    'POST /api/notifications/mark_as_seen': async ({ user, body }) => {
      await markNotifications(user.id, body, 'seen');
      return { data: null };
    },
    'POST /api/notifications/mark_as_read': async ({ user, body }) => {
      await markNotifications(user.id, body, 'read');
      return { data: null };
    },
    'POST /api/notifications/mark_as_cleared': async ({ user, body }) => {
      await markNotifications(user.id, body, 'cleared');
      return { data: null };
    },
  }),

  sessionFacts: async ({ user }) =>
    user ? { counters: { notifications: await countUnseen(user.id) } } : {},
};
