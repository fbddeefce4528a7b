import { z } from 'zod';
import { FOR_DASHBOARD } from '../access';
import { DASHBOARD_LIMITS } from '../dashboard';
import { LOCAL_COORDINATOR_ROLES, ROLES } from '../roles';
import { defineRoutes } from '../route';
import {
  day,
  id,
  idText,
  image,
  instant,
  nothing,
  one,
  page,
  pageQuery,
  scopeFields,
  searchText,
  text,
} from './schemas';

export const participant = z.object({
  id,
  full_name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  /** From the top level down, as in "East / Boston". */
  location: z.string().nullable(),
  team_name: z.string().nullable(),
  total_points: z.number(),
  last_logged_on: day.nullable(),
  registered_at: instant,
  /** The promotion's goal. A personal goal wins no prize. */
  has_reached_goal: z.boolean(),
  is_locked: z.boolean(),
  is_email_verified: z.boolean(),
});
export type Participant = z.infer<typeof participant>;

const participantFilter = z.object({
  /** `waiting` are those who can't enter until their address is verified. */
  show: z.enum(['all', 'reached_goal', 'locked', 'waiting']).default('all'),
  search: searchText,
  ...scopeFields,
});
export type ParticipantFilter = z.infer<typeof participantFilter>;

export const notice = z.object({
  id,
  message: z.string(),
  sender: z.string().nullable(),
  /** Null when it went to the whole promotion. */
  location: z.string().nullable(),
  recipient_count: z.number(),
  created_at: instant,
  can_withdraw: z.boolean(),
});
export type Notice = z.infer<typeof notice>;

const NOTICE_NEEDED = 'Oops, a message is needed.';

export const flaggedItem = z.object({
  kind: z.enum(['post', 'comment', 'art']),
  /** Of the post or of the work. */
  item_id: id,
  author: z.string(),
  reporter: z.string().nullable(),
  /** Plain text: what was written, or a work's title and description. */
  text: z.string(),
  image: image.nullable(),
  created_at: instant,
});
export type FlaggedItem = z.infer<typeof flaggedItem>;

export const galleryPhoto = z.object({ id, title: z.string(), artist: z.string(), image });
export type GalleryPhoto = z.infer<typeof galleryPhoto>;

const FOR_MODERATORS = {
  who: ['Coordinator', ...LOCAL_COORDINATOR_ROLES, 'Super Coordinator', 'Master'],
  anyHost: true,
} as const;

const inPromotion = { promotion_id: 'promotion' } as const;
const scopedList = z.object({ ...scopeFields, ...pageQuery(20) });

export const dashboardRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/participants': {
    summary: "The participants in the caller's scope, by name",
    access: FOR_DASHBOARD,
    params: inPromotion,
    query: participantFilter.extend(pageQuery(20)),
    response: page(participant),
  },
  'GET /api/promotions/{promotion_id}/participants/export': {
    summary: 'Download a list of participants',
    access: FOR_DASHBOARD,
    params: inPromotion,
    query: participantFilter,
    response: 'file',
    audit: 'after',
  },

  'GET /api/promotions/{promotion_id}/notifications': {
    summary: "The promotional notifications that reached the caller's scope, newest first",
    access: FOR_DASHBOARD,
    params: inPromotion,
    query: scopedList,
    response: page(notice),
  },
  'POST /api/promotions/{promotion_id}/notifications': {
    summary: 'Send a promotional notification',
    access: FOR_DASHBOARD,
    params: inPromotion,
    body: z.object({
      message: z
        .string(NOTICE_NEEDED)
        .trim()
        .min(1, NOTICE_NEEDED)
        .pipe(text('Message', DASHBOARD_LIMITS.noticeLength)),
      ...scopeFields,
    }),
    response: one(notice),
    status: 201,
  },
  'DELETE /api/promotions/{promotion_id}/notifications/{id}': {
    summary: 'Withdraw a promotional notification',
    access: FOR_DASHBOARD,
    params: { ...inPromotion, id: idText },
    response: nothing,
  },

  'GET /api/promotions/{promotion_id}/flagged': {
    summary: "The reported posts, comments and art of the people in the caller's scope",
    access: FOR_MODERATORS,
    params: inPromotion,
    query: scopedList,
    response: page(flaggedItem),
  },
  'DELETE /api/promotions/{promotion_id}/flagged/art/{id}': {
    summary: 'Take reported art out of the gallery',
    access: FOR_MODERATORS,
    params: { ...inPromotion, id: idText },
    response: nothing,
  },

  'GET /api/promotions/{promotion_id}/gallery': {
    summary: "The posted, unflagged works of the people in the caller's scope, newest first",
    access: FOR_DASHBOARD,
    params: inPromotion,
    query: scopedList,
    response: page(galleryPhoto),
  },
  'POST /api/promotions/{promotion_id}/gallery_export': {
    summary: "Export the gallery, and mail its link to the caller's own address",
    access: FOR_DASHBOARD,
    params: inPromotion,
    body: z.object(scopeFields),
    response: nothing,
    status: 202,
  },
  'GET /api/gallery_exports/download': {
    summary: 'One zip of a gallery export, by the token in its mailed link',
    access: { who: 'anyone', anyHost: true },
    query: z.object({ token: z.string().max(300) }),
    response: 'file',
  },
});
export type DashboardRoutes = typeof dashboardRoutes;
