import { z } from 'zod';
import { CONTENT_LIMITS, isCategoryKey } from '../content-categories';
import { defineRoutes } from '../route';
import { editableContent } from './content';
import { inPromotion, oneItem } from './program-editing';
import { newOrder, nothing, one, requiredText, revision, text } from './schemas';

const { keyLength, titleLength, summaryLength, htmlLength } = CONTENT_LIMITS;

const category = z
  .string('Category is required.')
  .refine(isCategoryKey, 'There is no such category.');

const contentChanges = z
  .object({
    title: requiredText('Title', titleLength),
    summary: text('Summary', summaryLength).trim(),
    /** HTML, which may hold keywords. */
    content: text('Text', htmlLength),
    image_file_id: z.uuid().nullable(),
    hidden: z.boolean(),
    /** Moves it to this position, from 1. */
    sequence: z.int().min(1),
    group: text('Group', keyLength).trim().nullable(),
    /** In place of `group`, one that must not exist yet. */
    new_group: text('Group', keyLength).trim(),
    email_subject: text('Email subject', titleLength).trim().nullable(),
    email_image_file_id: z.uuid().nullable(),
    email_image_caption: text('Caption', titleLength).trim(),
  })
  .partial();
export type ContentChanges = z.infer<typeof contentChanges>;

const newContent = contentChanges.extend({
  category,
  title: requiredText('Title', titleLength),
  /** Default: made from the group, or else the title. */
  key: text('Key', keyLength).trim().optional(),
});
export type NewContent = z.infer<typeof newContent>;

export const contentEditingRoutes = defineRoutes({
  'POST /api/promotions/{promotion_id}/custom_content': {
    summary: 'Add an item of content',
    ...inPromotion,
    body: newContent,
    response: one(editableContent),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/custom_content/{id}': {
    summary: 'Change an item of content',
    ...oneItem,
    body: contentChanges.extend({ revision: revision.optional() }),
    response: one(editableContent),
  },
  'DELETE /api/promotions/{promotion_id}/custom_content/{id}': {
    summary: 'Delete an item of content, or go back to its default',
    ...oneItem,
    response: nothing,
  },
  'POST /api/promotions/{promotion_id}/custom_content/reorder': {
    summary: 'Reorder a category of content',
    ...inPromotion,
    query: z.object({ category }),
    body: newOrder,
    response: nothing,
  },
  'POST /api/promotions/{promotion_id}/tips/reorder': {
    summary: 'Reorder the tips',
    ...inPromotion,
    body: newOrder,
    response: nothing,
  },
});
export type ContentEditingRoutes = typeof contentEditingRoutes;
