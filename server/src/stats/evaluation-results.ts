import type { EvaluationResults } from '@brushwork/contracts/api/stats';
import { and, count, eq, inArray } from 'drizzle-orm';
import { isInScope, type Scope } from '../dashboard/scope';
import { evaluationAnswers, evaluations, type PromptRecord } from '../evaluations/tables';
import { db, onlyRow } from '../platform/database/database';
import { type ReportedEvaluation, reportedEvaluations } from '../reports/evaluations';
import { users } from '../users/tables';
import { evaluationMood } from './well-being';

const TICKS = new Map([
  ['Y', 'Yes'],
  ['N', 'No'],
]);

/** The answers that a prompt offers, by what is stored for each. A written one offers none. */
function choicesOf({ type_of_prompt, options }: PromptRecord): Map<string, string> {
  if (type_of_prompt === 'CHECKBOX') return TICKS;
  return new Map(type_of_prompt === 'DROPDOWN' ? options.map((option) => [option, option]) : []);
}

async function resultsOf(scope: Scope, definition: ReportedEvaluation): Promise<EvaluationResults> {
  const isTheirs = and(eq(evaluations.evaluation_definition_id, definition.id), isInScope(scope));
  const prompts = definition.prompts.filter((prompt) => choicesOf(prompt).size > 0);
  const { prompt_id, value } = evaluationAnswers;
  const { responses } = onlyRow(
    await db()
      .select({ responses: count() })
      .from(evaluations)
      .innerJoin(users, eq(users.id, evaluations.user_id))
      .where(isTheirs),
  );
  const promptIds = prompts.map(({ id }) => id);
  const given = await db()
    .select({ prompt_id, value, people: count() })
    .from(evaluationAnswers)
    .innerJoin(evaluations, eq(evaluations.id, evaluationAnswers.evaluation_id))
    .innerJoin(users, eq(users.id, evaluations.user_id))
    .where(and(isTheirs, inArray(prompt_id, promptIds)))
    .groupBy(prompt_id, value);

  const questions = prompts.flatMap((prompt) => {
    const choices = choicesOf(prompt);
    const own = given.filter((row) => row.prompt_id === prompt.id);
    // An option that has since been taken away keeps its answers.
    const values = new Set([...choices.keys(), ...own.map((row) => row.value).filter(Boolean)]);
    const answers = [...values].map((stored) => ({
      name: choices.get(stored) ?? stored,
      count: own.find((row) => row.value === stored)?.people ?? 0,
    }));
    return own.length > 0 ? { id: prompt.id, prompt: prompt.prompt, answers } : [];
  });
  const { id, name } = definition;
  return { id, name, responses, questions, mood: await evaluationMood(scope, id) };
}

/** Those that somebody in the scope has answered. */
export async function evaluationResults(scope: Scope): Promise<EvaluationResults[]> {
  const results: EvaluationResults[] = [];
  for (const definition of await reportedEvaluations(scope.promotion.id)) {
    results.push(await resultsOf(scope, definition));
  }
  return results.filter(({ responses }) => responses > 0);
}
