import { promptName } from '../evaluations/definitions';
import {
  customPrompts,
  type DefinitionRecord,
  evaluationDefinitions,
  type PromptRecord,
} from '../evaluations/tables';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';

export interface ReportedEvaluation extends DefinitionRecord {
  /** Deleted prompts are here, since they keep their answers. The mood question is not a prompt. */
  prompts: PromptRecord[];
}

export function promptsOf(promotionId: number): Promise<PromptRecord[]> {
  return inherited(promotionId, customPrompts, (inLineage) =>
    db().select().from(customPrompts).where(inLineage),
  );
}

export async function reportedEvaluations(promotionId: number): Promise<ReportedEvaluation[]> {
  const definitions = await inherited(promotionId, evaluationDefinitions, (inLineage) =>
    db().select().from(evaluationDefinitions).where(inLineage),
  );
  const answerable = (await promptsOf(promotionId)).filter(
    ({ type_of_prompt }) => type_of_prompt !== 'HEADER',
  );
  const byName = new Map(answerable.map((prompt) => [promptName(prompt.id), prompt]));
  return definitions
    .filter(({ hidden }) => !hidden)
    .map((definition) => ({
      ...definition,
      prompts: [...new Set(definition.visible_questions)].flatMap((name) => byName.get(name) ?? []),
    }));
}
