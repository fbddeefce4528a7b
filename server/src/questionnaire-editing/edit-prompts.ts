import type {
  CustomPrompt,
  NewPrompt,
  PromptChanges,
} from '@brushwork/contracts/api/evaluation-editing';
import {
  dataTypeOf,
  evaluationKey,
  QUESTIONNAIRE_LIMITS,
} from '@brushwork/contracts/questionnaires';
import { matcherFor } from '@brushwork/contracts/text-search';
import { noteForAudit } from '../audit/record';
import type { EditableItem } from '../editing/inherited-items';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { twinAmong } from '../editing/twins';
import { promptName } from '../evaluations/definitions';
import type { DefinitionRecord, PromptRecord } from '../evaluations/tables';
import { invalid } from '../platform/errors';
import { requireRoomFor } from './edit-definitions';
import { definitionsIn, evaluationsLock, promptsIn } from './items';

function present(
  prompt: EditableItem<PromptRecord>,
  definitions: readonly DefinitionRecord[],
): CustomPrompt {
  const { provenance, promotion_id, origin_id, hidden, ...written } = prompt;
  const custom_prompt_evaluation = Object.fromEntries(
    definitions.map(({ id, visible_questions }) => [
      evaluationKey(id),
      visible_questions.includes(promptName(prompt.id)),
    ]),
  );
  return {
    ...withRevision({ ...written, is_deleted: hidden, custom_prompt_evaluation }),
    provenance,
  };
}

export async function listPrompts(
  promotionId: number,
  isDeleted: boolean,
  search = '',
): Promise<CustomPrompt[]> {
  const definitions = await definitionsIn(promotionId).list();
  const matches = matcherFor(search);
  return (await promptsIn(promotionId).list())
    .filter(
      ({ hidden, short_label, prompt }) => hidden === isDeleted && matches([short_label, prompt]),
    )
    .map((prompt) => present(prompt, definitions));
}

async function load(promotionId: number, id: number): Promise<CustomPrompt> {
  const prompt = await promptsIn(promotionId).get(id);
  noteForAudit({ about: prompt.short_label });
  return present(prompt, await definitionsIn(promotionId).list());
}

/** Drops whatever its type has no use for. */
function columnsOf(sent: NewPrompt): Partial<PromptRecord> {
  const { short_label, prompt, type_of_prompt, is_required = false, is_deleted = false } = sent;
  const data_type = dataTypeOf(type_of_prompt, sent.data_type);
  const options = type_of_prompt === 'DROPDOWN' ? [...new Set(sent.options)] : [];
  if (type_of_prompt === 'DROPDOWN' && options.length === 0) {
    throw invalid('A dropdown needs options, one per line.', 'options');
  }
  return {
    short_label,
    prompt,
    type_of_prompt,
    data_type,
    options,
    answer_format: (data_type === 'integer' && sent.answer_format) || 'anything',
    is_required: is_required && type_of_prompt !== 'HEADER',
    hidden: is_deleted,
  };
}

/** Adds a prompt to the end of the evaluations that should ask it, and takes it from the others named. */
async function placeIn(
  promotionId: number,
  promptId: number,
  wanted: Record<string, boolean> = {},
): Promise<void> {
  const definitions = definitionsIn(promotionId);
  const name = promptName(promptId);
  for (const { id, visible_questions: asked } of await definitions.list()) {
    const isWanted = wanted[evaluationKey(id)];
    if (isWanted === undefined || isWanted === asked.includes(name)) continue;
    const visible_questions = isWanted ? [...asked, name] : asked.filter((other) => other !== name);
    requireRoomFor(visible_questions, 'custom_prompt_evaluation');
    await definitions.change(id, { visible_questions });
  }
}

export async function addPrompt(promotionId: number, sent: NewPrompt): Promise<CustomPrompt> {
  await lockForEditing(evaluationsLock(promotionId));
  const { id } = await promptsIn(promotionId).add(columnsOf(sent), QUESTIONNAIRE_LIMITS.prompts);
  await placeIn(promotionId, id, sent.custom_prompt_evaluation);
  return load(promotionId, id);
}

export async function changePrompt(
  promotionId: number,
  id: number,
  { revision, ...sent }: PromptChanges,
): Promise<CustomPrompt> {
  const prompts = promptsIn(promotionId);
  const current = await beginEdit(evaluationsLock(promotionId), revision, () =>
    load(promotionId, id),
  );
  const columns = columnsOf({ ...current, ...sent });
  // Choosing its evaluations alone makes no copy of an inherited prompt.
  if (!twinAmong([await prompts.get(id)], columns)) await prompts.change(id, columns);
  await placeIn(promotionId, id, sent.custom_prompt_evaluation);
  return load(promotionId, id);
}

export async function restorePrompt(promotionId: number, id: number): Promise<CustomPrompt> {
  await promptsIn(promotionId).restoreDefault(id);
  return load(promotionId, id);
}
