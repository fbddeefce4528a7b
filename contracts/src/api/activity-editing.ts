import { z } from 'zod';
import { ACTIVITY_LIMITS } from '../program';
import { defineRoutes } from '../route';
import { activityCategory } from './activities';
import { inheritableItem, inPromotion, oneItem, withdrawal } from './program-editing';
import {
  image,
  one,
  page,
  pageQuery,
  requiredText,
  revision,
  searchText,
  text,
  textLines,
  week,
} from './schemas';
import { optionalText, wholeNumber } from './setup-fields';

const { nameLength, sentenceLength, htmlLength, answers, lastWeek, lastSequence } = ACTIVITY_LIMITS;

const activityRow = inheritableItem.omit({ revision: true }).extend({
  name: z.string(),
  category: z.string(),
  image: image.nullable(),
  week_available: z.number(),
  sequence: z.number(),
  question: z.string().nullable(),
});
export type ActivityRow = z.infer<typeof activityRow>;

const editableActivity = activityRow.extend({
  blurb: z.string(),
  content: z.string(),
  image_file_id: z.uuid().nullable(),
  answers: z.array(z.string()),
  correct_answer: z.string().nullable(),
  hint: z.string().nullable(),
  explanation: z.string().nullable(),
  revision,
});
export type EditableActivity = z.infer<typeof editableActivity>;

const editableCategory = activityCategory.extend({
  /** The week that a new activity gets: the category's count plus 1, at most the last week. */
  next_week: z.number(),
});
export type EditableCategory = z.infer<typeof editableCategory>;

const activityFields = z.object({
  name: requiredText('Name', nameLength),
  category: requiredText('Category', nameLength),
  week_available: week.max(lastWeek, `Week Number must be ${lastWeek} or less`),
  /** Orders the activities of one week. */
  sequence: wholeNumber('Sequence', 1, lastSequence),
  hidden: z.boolean(),
  blurb: text('Blurb', sentenceLength).trim(),
  content: text('Text', htmlLength),
  image_file_id: z.uuid().nullable(),
  question: optionalText('Question', sentenceLength),
  answers: textLines('Answers', { min: 0, max: answers, length: sentenceLength }),
  /** One of `answers`, in any case. */
  correct_answer: optionalText('Correct answer', sentenceLength),
  hint: optionalText('Hint', sentenceLength),
  explanation: optionalText('Explanation', sentenceLength),
});

const activityChanges = activityFields.partial();
export type ActivityChanges = z.infer<typeof activityChanges>;

const newActivity = activityChanges.extend(
  activityFields.pick({ name: true, category: true }).shape,
);
export type NewActivity = z.infer<typeof newActivity>;

const activityFilter = z.object({
  category: text('Category', nameLength).optional(),
  /** Only those that unlock in this week. `all` is every week. */
  wk: z.preprocess((value) => (value === 'all' ? undefined : value), week.optional()),
  search: searchText,
});
export type ActivityFilter = z.infer<typeof activityFilter>;

export const activityEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/activity_catalogue': {
    summary: "A promotion's activities for its editor, hidden ones included",
    ...inPromotion,
    query: activityFilter.extend(pageQuery(20)),
    response: page(activityRow),
  },
  'GET /api/promotions/{promotion_id}/activity_catalogue/categories': {
    summary: 'The categories that an activity can be added to',
    ...inPromotion,
    response: one(z.array(editableCategory)),
  },
  'GET /api/promotions/{promotion_id}/activities/{id}': {
    summary: 'An activity for its editor',
    ...oneItem,
    response: one(editableActivity),
  },
  'POST /api/promotions/{promotion_id}/activities': {
    summary: 'Add an activity',
    ...inPromotion,
    body: newActivity,
    response: one(editableActivity),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/activities/{id}': {
    summary: 'Change an activity',
    ...oneItem,
    body: activityChanges.extend({ revision: revision.optional() }),
    response: one(editableActivity),
  },
  'DELETE /api/promotions/{promotion_id}/activities/{id}': {
    summary: 'Delete or archive an activity, or go back to its default',
    ...oneItem,
    response: withdrawal,
  },
});
export type ActivityEditingRoutes = typeof activityEditingRoutes;
