import { z } from 'zod';
import { LIMITS } from '../limits';
import { NOTIFICATION_TYPES, NOTIFICATIONS_PAGE_SIZE } from '../notifications';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, instant, nothing, page, pageQuery, text } from './schemas';

export const notification = z.object({
  id,
  type: z.enum(NOTIFICATION_TYPES),
  key: z.string(),
  title: z.string(),
  message: z.string(),
  link: z.string().nullable(),
  /** Its list has been open since it arrived, so the bell no longer counts it. */
  seen: z.boolean(),
  read: z.boolean(),
  created_at: instant,
});
export type Notification = z.infer<typeof notification>;

const marking = {
  access: { who: ROLES, anyHost: true },
  body: z.object({
    ids: z.union(
      [z.literal('all'), z.array(id).max(LIMITS.listRows)],
      `Ids must be "all", or a list of up to ${LIMITS.listRows} ids.`,
    ),
    /** One more, by its key, for a toast: a pushed notification has no id. */
    key: text('Key', 500).optional(),
  }),
  response: nothing,
} as const;

export const notificationRoutes = defineRoutes({
  'GET /api/notifications': {
    summary: "The caller's notifications that are not cleared, newest first",
    access: { who: ROLES, anyHost: true },
    query: z.object({
      filter: z.enum(['all', 'unread']).default('all'),
      ...pageQuery(NOTIFICATIONS_PAGE_SIZE),
    }),
    response: page(notification),
  },
  'POST /api/notifications/mark_as_seen': { summary: 'Take them off the bell', ...marking },
  'POST /api/notifications/mark_as_read': { summary: 'Take them out of Unread', ...marking },
  'POST /api/notifications/mark_as_cleared': { summary: 'Take them out of both lists', ...marking },
});
export type NotificationRoutes = typeof notificationRoutes;
