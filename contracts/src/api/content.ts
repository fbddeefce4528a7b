import { z } from 'zod';
import { defineRoutes } from '../route';
import { id, image, one, page, pageQuery, text } from './schemas';

export const contentItem = z.object({
  id,
  category: z.string(),
  key: z.string(),
  group: z.string().nullable(),
  title: z.string(),
  summary: z.string(),
  /** Sanitised, with its merge tags filled in. */
  content_html: z.string(),
  sequence: z.number(),
  image: image.nullable(),
});
export type ContentItem = z.infer<typeof contentItem>;

const contentQuery = z.object({
  category: text('Category', 100),
  key: text('Key', 100).optional(),
  ...pageQuery(0),
});

export const contentRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/custom_content': {
    summary: "A category of the promotion's text. Some categories need sign-in.",
    access: { who: 'anyone', anyHost: true },
    params: { promotion_id: 'promotion' },
    query: contentQuery,
    response: page(contentItem),
  },
  'GET /api/custom_content': {
    summary: "The same for the host's promotion. The dashboard host has the built-in text.",
    access: { who: 'anyone', anyHost: true },
    query: contentQuery,
    response: page(contentItem),
  },
  'GET /api/custom_content/{id}': {
    summary: "One item of the host's text, such as an article",
    access: { who: 'anyone', anyHost: true },
    params: { id: 'readable_content' },
    response: one(contentItem),
  },
});
export type ContentRoutes = typeof contentRoutes;
