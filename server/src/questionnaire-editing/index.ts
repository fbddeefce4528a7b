import { evaluationEditingRoutes } from '@brushwork/contracts/api/evaluation-editing';
import { surveyEditingRoutes } from '@brushwork/contracts/api/survey-editing';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import {
  addDefinition,
  changeDefinition,
  definitionForEditing,
  listDefinitions,
  questionsIn,
  restoreDefinition,
} from './edit-definitions';
import { addPrompt, changePrompt, listPrompts, restorePrompt } from './edit-prompts';
import {
  addStatement,
  changeStatement,
  changeSurvey,
  deleteStatement,
  restoreSurvey,
  statementsOf,
  surveyForEditing,
} from './edit-survey';

const survey = implement(surveyEditingRoutes, {
  'GET /api/promotions/{promotion_id}/survey': async ({ params }) => ({
    data: await surveyForEditing(params.promotion_id),
  }),
  'PUT /api/promotions/{promotion_id}/survey': async ({ params, body }) => ({
    data: await changeSurvey(params.promotion_id, body),
  }),
  'DELETE /api/promotions/{promotion_id}/survey': async ({ params }) => {
    await restoreSurvey(params.promotion_id);
    return { data: null };
  },

  'POST /api/promotions/{promotion_id}/survey/items': async ({ params, body }) => ({
    data: await addStatement(params.promotion_id, body.text),
  }),
  'PUT /api/promotions/{promotion_id}/survey/items/{id}': async ({ params, body }) => ({
    data: await changeStatement(params.promotion_id, params.id, body),
  }),
  'DELETE /api/promotions/{promotion_id}/survey/items/{id}': async ({ params }) => {
    await deleteStatement(params.promotion_id, params.id);
    return { data: null };
  },
  'POST /api/promotions/{promotion_id}/survey/items/reorder': async ({ params, body }) => {
    await statementsOf(params.promotion_id).reorder(body.sequence);
    return { data: null };
  },
});

const evaluations = implement(evaluationEditingRoutes, {
  'GET /api/promotions/{promotion_id}/custom_prompts': async (call) => {
    const { is_deleted, search } = call.query;
    return pageOf(call, await listPrompts(call.params.promotion_id, is_deleted === 'true', search));
  },
  'POST /api/promotions/{promotion_id}/custom_prompts': async ({ params, body }) => ({
    data: await addPrompt(params.promotion_id, body),
  }),
  'PUT /api/promotions/{promotion_id}/custom_prompts/{id}': async ({ params, body }) => ({
    data: await changePrompt(params.promotion_id, params.id, body),
  }),
  'DELETE /api/promotions/{promotion_id}/custom_prompts/{id}': async ({ params }) => ({
    data: await changePrompt(params.promotion_id, params.id, { is_deleted: true }),
  }),
  'POST /api/promotions/{promotion_id}/custom_prompts/{id}/use_default': async ({ params }) => ({
    data: await restorePrompt(params.promotion_id, params.id),
  }),

  'GET /api/promotions/{promotion_id}/evaluation_questions': async ({ params }) => ({
    data: await questionsIn(params.promotion_id),
  }),
  'GET /api/promotions/{promotion_id}/evaluation_definitions': async (call) =>
    pageOf(call, await listDefinitions(call.params.promotion_id)),
  'GET /api/promotions/{promotion_id}/evaluation_definitions/{id}': async ({ params }) => ({
    data: await definitionForEditing(params.promotion_id, params.id),
  }),
  'POST /api/promotions/{promotion_id}/evaluation_definitions': async ({ params, body }) => ({
    data: await addDefinition(params.promotion_id, body),
  }),
  'PUT /api/promotions/{promotion_id}/evaluation_definitions/{id}': async ({ params, body }) => ({
    data: await changeDefinition(params.promotion_id, params.id, body),
  }),
  'POST /api/promotions/{promotion_id}/evaluation_definitions/{id}/use_default': async ({
    params,
  }) => ({ data: await restoreDefinition(params.promotion_id, params.id) }),
});

export const questionnaireEditingDomain: Domain = { routes: [...survey, ...evaluations] };
