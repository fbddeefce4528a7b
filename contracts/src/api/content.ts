import { z } from 'zod';
import { defineRoutes } from '../route';
import { id, image, one, page, pageQuery, provenance, revision, text } from './schemas';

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

export const editableContent = contentItem.extend({
  /** As it was written, with its keywords. So are the title and the summary. */
  content: z.string(),
  image_file_id: z.uuid().nullable(),
  hidden: z.boolean(),
  email_subject: z.string().nullable(),
  email_image_file_id: z.uuid().nullable(),
  email_image_caption: z.string(),
  /** A tip's day: its position among those that are not hidden. */
  days_from_start: z.number().nullable(),
  provenance,
  revision,
});
export type EditableContent = z.infer<typeof editableContent>;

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
    query: contentQuery.extend({
      /** For a Master, `true` gives every item as an editor needs it. Others get what is on show. */
      hidden: z.enum(['true', 'false']).optional(),
    }),
    response: page(z.union([editableContent, contentItem])),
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
