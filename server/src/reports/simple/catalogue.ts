import { competitionsOf } from '../../competitions/queries';
import type { PromotionRecord } from '../../promotions/queries';
import { reportedEvaluations } from '../evaluations';
import { competitionFields } from './competition-fields';
import { evaluationFields } from './evaluation-fields';
import type { Category, Field } from './field';
import { participantFields, registrationFields } from './person-fields';
import { milestoneFields, programFields } from './progress-fields';

/** The default promotion has no competition, but its reports may name a first one. */
async function competitionIds({ id, is_default }: PromotionRecord): Promise<(number | null)[]> {
  return is_default ? [null] : (await competitionsOf(id)).map((competition) => competition.id);
}

/** All that a promotion's Simple reports may show, in the order in which it is offered. */
export async function categoriesOf(promotion: PromotionRecord): Promise<Category[]> {
  const evaluations = await reportedEvaluations(promotion.id);
  const assessments = evaluations.filter(({ is_registration }) => is_registration);
  const later = evaluations.filter(({ is_registration }) => !is_registration);
  return [
    { name: 'Participant', fields: await participantFields(promotion) },
    {
      name: 'Registration',
      fields: [...registrationFields(promotion), ...assessments.flatMap(evaluationFields)],
    },
    ...later.map((evaluation, index) => ({
      name: `Evaluation ${index + 1}`,
      fields: evaluationFields(evaluation),
    })),
    ...(await competitionIds(promotion)).map((id, index) => ({
      name: `Competition ${index + 1}`,
      fields: competitionFields(id, index + 1),
    })),
    { name: 'Program', fields: programFields(promotion) },
    { name: 'Milestone', fields: await milestoneFields(promotion) },
  ];
}

export async function fieldsByKey(promotion: PromotionRecord): Promise<Map<string, Field>> {
  const fields = (await categoriesOf(promotion)).flatMap((category) => category.fields);
  return new Map(fields.map((field) => [field.key, field]));
}
