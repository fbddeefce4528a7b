import type { Question } from '@brushwork/contracts/api/evaluations';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';
import {
  customPrompts,
  type DefinitionRecord,
  evaluationDefinitions,
  type PromptRecord,
} from './tables';

export interface AskedQuestion extends Question {
  /** Null for the built-in mood question. */
  prompt_id: number | null;
}

export interface Definition extends DefinitionRecord {
  questions: AskedQuestion[];
}

export const MOOD: AskedQuestion = {
  name: 'mood',
  prompt_id: null,
  prompt: 'Compared with before the program, how do you feel?',
  type_of_prompt: 'MOOD',
  data_type: 'integer',
  answer_format: 'anything',
  options: [],
  is_required: false,
};

export const promptName = (id: number): string => `CustomPrompt_${id}`;

/** All that can be asked: the mood question, and the prompts that are not deleted. */
export function questionsFrom(prompts: readonly PromptRecord[]): AskedQuestion[] {
  const asked = prompts
    .filter(({ hidden }) => !hidden)
    .map((prompt) => ({ ...prompt, name: promptName(prompt.id), prompt_id: prompt.id }));
  return [MOOD, ...asked];
}

export function askedBy(
  { visible_questions }: DefinitionRecord,
  questions: readonly AskedQuestion[],
): AskedQuestion[] {
  return [...new Set(visible_questions)].flatMap(
    (name) => questions.find((question) => question.name === name) ?? [],
  );
}

/**
 * A promotion's definitions that have something to answer, without their deleted prompts.
 * Whoever changes a definition or a prompt calls `clearCaches`.
 */
export const definitionsOf = cached(
  'evaluation definitions',
  async (promotionId: number): Promise<Definition[]> => {
    const definitions = await inherited(promotionId, evaluationDefinitions, (inLineage) =>
      db().select().from(evaluationDefinitions).where(inLineage),
    );
    const prompts = await inherited(promotionId, customPrompts, (inLineage) =>
      db().select().from(customPrompts).where(inLineage),
    );
    const questions = questionsFrom(prompts);
    return definitions
      .filter(({ hidden }) => !hidden)
      .map((definition) => ({ ...definition, questions: askedBy(definition, questions) }))
      .filter(({ questions }) => questions.some((asked) => asked.type_of_prompt !== 'HEADER'));
  },
);

export async function initialAssessmentOf(promotionId: number): Promise<Definition | undefined> {
  return (await definitionsOf(promotionId)).findLast(({ is_registration }) => is_registration);
}
