import { notificationRoutes } from '@brushwork/contracts/api/notifications';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { countUnseen, listNotifications, markNotifications } from './inbox';

export const notificationsDomain: Domain = {
  routes: implement(notificationRoutes, {
    'GET /api/notifications': async (call) => {
      const { items, total } = await listNotifications(call, call.query.filter, pageWindow(call));
      return { data: items, meta: pageMeta(call, total) };
    },
    'POST /api/notifications/mark_as_seen': async (call) => {
      await markNotifications(call, call.body, 'seen');
      return { data: null };
    },
    'POST /api/notifications/mark_as_read': async (call) => {
      await markNotifications(call, call.body, 'read');
      return { data: null };
    },
    'POST /api/notifications/mark_as_cleared': async (call) => {
      await markNotifications(call, call.body, 'cleared');
      return { data: null };
    },
  }),

  sessionFacts: async ({ user, impersonatorId }) =>
    user ? { counters: { notifications: await countUnseen({ user, impersonatorId }) } } : {},
};
