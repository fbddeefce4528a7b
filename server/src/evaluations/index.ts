import { type EvaluationForm, evaluationRoutes } from '@brushwork/contracts/api/evaluations';
import { fillText } from '../content/keywords';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { requireLaunch } from '../promotions/launch';
import { memberRegistered } from '../registration/events';
import type { Viewer } from '../users/member';
import { type Definition, initialAssessmentOf } from './definitions';
import { evaluationsDue } from './due';
import { saveInitialAssessment, submitEvaluation } from './submit';

function presentForm(definition: Definition, viewer: Viewer): EvaluationForm {
  return { ...definition, message: fillText(definition.message, viewer) };
}

export const evaluationsDomain: Domain = {
  routes: implement(evaluationRoutes, {
    'GET /api/evaluations/registration': async (call) => {
      requireLaunch(call);
      const definition = await initialAssessmentOf(call.promotion.id);
      return { data: definition ? presentForm(definition, call) : null };
    },

    'GET /api/evaluations/due': async (call) => ({
      data: (await evaluationsDue(call)).map((definition) => presentForm(definition, call)),
    }),

    'POST /api/evaluations': async (call) => {
      await submitEvaluation(call, call.body.evaluation_definition_id, call.body.answers);
      return { data: null };
    },
  }),

  listeners: [
    memberRegistered.listener(({ member, assessment }) =>
      saveInitialAssessment(member, assessment),
    ),
  ],
};
