import { z } from 'zod';
import { QUESTIONNAIRE_LIMITS } from '../questionnaires';
import { defineRoutes } from '../route';
import { inPromotion, oneItem } from './program-editing';
import { id, newOrder, nothing, one, provenance, requiredText, revision, text } from './schemas';

const { nameLength, messageLength, questionLength } = QUESTIONNAIRE_LIMITS;

const surveyDetails = z.object({
  name: requiredText('Name', nameLength),
  introduction: text('Introduction', messageLength).trim(),
  /** Nobody is asked a hidden survey. */
  hidden: z.boolean(),
  revision,
});

const itemDetails = z.object({
  text: requiredText('Statement', questionLength),
  hidden: z.boolean(),
  revision,
});

const editableItem = itemDetails.extend({ id, provenance });
export type EditableSurveyItem = z.infer<typeof editableItem>;

const editableSurvey = surveyDetails.extend({ provenance, items: z.array(editableItem) });
export type EditableSurvey = z.infer<typeof editableSurvey>;

export const surveyEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/survey': {
    summary: 'The well-being survey and all its statements, for editing',
    ...inPromotion,
    response: one(editableSurvey),
  },
  'PUT /api/promotions/{promotion_id}/survey': {
    summary: 'Change the well-being survey',
    ...inPromotion,
    body: surveyDetails.partial(),
    response: one(editableSurvey),
  },
  'DELETE /api/promotions/{promotion_id}/survey': {
    summary: "Go back to the survey's default name and introduction",
    ...inPromotion,
    response: nothing,
  },
  'POST /api/promotions/{promotion_id}/survey/items': {
    summary: 'Add a statement to the survey',
    ...inPromotion,
    body: itemDetails.pick({ text: true }),
    response: one(editableItem),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/survey/items/{id}': {
    summary: 'Change a statement of the survey',
    ...oneItem,
    body: itemDetails.partial(),
    response: one(editableItem),
  },
  'DELETE /api/promotions/{promotion_id}/survey/items/{id}': {
    summary: 'Delete a statement of the survey, or go back to its default',
    ...oneItem,
    response: nothing,
  },
  'POST /api/promotions/{promotion_id}/survey/items/reorder': {
    summary: "Reorder the survey's statements",
    ...inPromotion,
    body: newOrder,
    response: nothing,
  },
});
export type SurveyEditingRoutes = typeof surveyEditingRoutes;
