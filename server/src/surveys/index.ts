import { surveyRoutes } from '@brushwork/contracts/api/surveys';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { answerSurvey } from './answer';
import { responsesOf, roundDue } from './rounds';
import { surveyOf } from './survey';

export const surveysDomain: Domain = {
  routes: implement(surveyRoutes, {
    'GET /api/survey': async (call) => {
      const responses = await responsesOf(call);
      return {
        data: {
          ...(await surveyOf(call.promotion.id)),
          round_due: await roundDue(call, responses),
          rounds_done: responses.length,
        },
      };
    },

    'POST /api/survey/responses': async (call) => {
      await answerSurvey(call, call.body);
      return { data: null };
    },
  }),
};
