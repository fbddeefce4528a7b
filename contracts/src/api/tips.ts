import { z } from 'zod';
import { LIBRARY_LIMITS } from '../library';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { contentItem } from './content';
import { favoriteState, search } from './library';
import { id, nothing, one, page, pageQuery, text } from './schemas';

export const tipCategory = contentItem.pick({ key: true, title: true });
export type TipCategory = z.infer<typeof tipCategory>;

export const tip = contentItem
  .pick({ id: true, key: true, title: true, summary: true, content_html: true, image: true })
  .extend({
    summary_html: z.string(),
    /** The program day that it belongs to, from 1. */
    days_from_start: z.number(),
    /** The title of its activity category. */
    category_title: z.string().nullable(),
    previous_id: id.nullable(),
    /** Null until the next tip's day has come. */
    next_id: id.nullable(),
    favorited: z.boolean(),
  });
export type Tip = z.infer<typeof tip>;

const readers = { who: 'anyone' } as const;
const participants = { who: PARTICIPANT_ROLES } as const;
const ownMark = { access: participants, params: { id: 'released_tip' } } as const;

export const tipRoutes = defineRoutes({
  'GET /api/tips': {
    summary: 'The tips whose day has come, newest first. Before launch, reading needs sign-in.',
    access: readers,
    query: z.object({
      /** `all`, `favorites` or a category's key. */
      category: text('Category', 100).default('all'),
      search,
      ...pageQuery(LIBRARY_LIMITS.pageSize),
    }),
    response: page(tip),
  },
  'GET /api/tips/categories': {
    summary: 'The categories that have a tip so far',
    access: readers,
    response: one(z.array(tipCategory)),
  },
  'GET /api/tips/daily': {
    summary: "The tip for the caller's program day",
    access: readers,
    response: one(tip),
  },
  'GET /api/tips/recent': {
    summary: 'The last 8 tips that the caller viewed, latest first',
    access: participants,
    response: one(z.array(tip)),
  },
  'GET /api/users/{id}/custom_content_likes': {
    summary: "The caller's favourite tips",
    access: participants,
    params: { id: 'self' },
    query: z.object(pageQuery(0)),
    response: page(tip),
  },
  'GET /api/tips/{id}': {
    summary: 'One tip, if its day has come',
    access: readers,
    params: { id: 'released_tip' },
    response: one(tip),
  },
  'POST /api/tips/{id}/views': {
    summary: "Put a tip first in the caller's recently viewed",
    ...ownMark,
    response: nothing,
  },
  'POST /api/tips/{id}/shares': {
    summary: 'Count a tip as shared outside the site, such as by a copied link. It counts once.',
    ...ownMark,
    response: nothing,
  },
  'GET /api/tips/{id}/user_like': {
    summary: "Whether a tip is among the caller's favourites",
    ...ownMark,
    response: favoriteState,
  },
  'POST /api/tips/{id}/user_like': {
    summary: 'Make a tip a favourite',
    ...ownMark,
    response: favoriteState,
  },
  'DELETE /api/tips/{id}/user_like': {
    summary: 'Take a tip out of the favourites',
    ...ownMark,
    response: favoriteState,
  },
});
export type TipRoutes = typeof tipRoutes;
