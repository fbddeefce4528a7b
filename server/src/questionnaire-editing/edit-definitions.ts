import type {
  DefinitionChanges,
  EvaluationDefinition,
  NewDefinition,
} from '@brushwork/contracts/api/evaluation-editing';
import { ANSWER_LIMITS } from '@brushwork/contracts/journey';
import { QUESTIONNAIRE_LIMITS } from '@brushwork/contracts/questionnaires';
import { noteForAudit } from '../audit/record';
import type { EditableItem } from '../editing/inherited-items';
import { beginEdit, withRevision } from '../editing/revisions';
import { type AskedQuestion, askedBy, MOOD, questionsFrom } from '../evaluations/definitions';
import type { DefinitionRecord } from '../evaluations/tables';
import { invalid } from '../platform/errors';
import { definitionsIn, evaluationsLock, promptsIn } from './items';
import { AT_REGISTRATION, scheduleAfter, UNSCHEDULED } from './schedule';

export async function questionsIn(promotionId: number): Promise<AskedQuestion[]> {
  return questionsFrom(await promptsIn(promotionId).list());
}

function present(
  definition: EditableItem<DefinitionRecord>,
  all: readonly AskedQuestion[],
): EvaluationDefinition {
  const { provenance, promotion_id, origin_id, ...written } = definition;
  const questions = askedBy(definition, all);
  const visible_questions = questions.map(({ name }) => name).join();
  return { ...withRevision({ ...written, visible_questions }), questions, provenance };
}

export async function listDefinitions(promotionId: number): Promise<EvaluationDefinition[]> {
  const questions = await questionsIn(promotionId);
  return (await definitionsIn(promotionId).list()).map((definition) =>
    present(definition, questions),
  );
}

export async function definitionForEditing(
  promotionId: number,
  id: number,
): Promise<EvaluationDefinition> {
  return present(await definitionsIn(promotionId).get(id), await questionsIn(promotionId));
}

export function requireRoomFor(names: readonly string[], field: string): void {
  if (names.length > ANSWER_LIMITS.perForm) {
    throw invalid(`An evaluation can ask ${ANSWER_LIMITS.perForm} questions at most.`, field);
  }
}

async function questionNames(
  promotionId: number,
  list: string | undefined,
  isRegistration: boolean,
): Promise<string[] | undefined> {
  if (list === undefined) return undefined;
  const field = 'visible_questions';
  const names = [...new Set(list.split(',').map((name) => name.trim()))].filter(Boolean);
  requireRoomFor(names, field);
  const known = new Set((await questionsIn(promotionId)).map(({ name }) => name));
  if (names.some((name) => !known.has(name))) {
    throw invalid('One of these questions does not exist, or has been deleted.', field);
  }
  if (isRegistration && names.includes(MOOD.name)) {
    throw invalid(
      "The mood question looks back on the program, so registration can't ask it.",
      field,
    );
  }
  return names;
}

export async function addDefinition(
  promotionId: number,
  sent: NewDefinition,
): Promise<EvaluationDefinition> {
  const columns = {
    ...sent,
    ...scheduleAfter(UNSCHEDULED, sent),
    visible_questions: await questionNames(promotionId, sent.visible_questions, false),
  };
  const { id } = await definitionsIn(promotionId).add(columns, QUESTIONNAIRE_LIMITS.evaluations);
  noteForAudit({ about: sent.name });
  return definitionForEditing(promotionId, id);
}

export async function changeDefinition(
  promotionId: number,
  id: number,
  { revision, ...sent }: DefinitionChanges,
): Promise<EvaluationDefinition> {
  const current = await beginEdit(evaluationsLock(promotionId), revision, () =>
    definitionForEditing(promotionId, id),
  );
  const { is_registration } = current;
  const { name } = await definitionsIn(promotionId).change(id, {
    ...sent,
    ...(is_registration ? AT_REGISTRATION : scheduleAfter(current, sent)),
    visible_questions: await questionNames(promotionId, sent.visible_questions, is_registration),
  });
  noteForAudit({ about: name });
  return definitionForEditing(promotionId, id);
}

export async function restoreDefinition(
  promotionId: number,
  id: number,
): Promise<EvaluationDefinition> {
  noteForAudit({ about: (await definitionsIn(promotionId).restoreDefault(id)).name });
  return definitionForEditing(promotionId, id);
}
