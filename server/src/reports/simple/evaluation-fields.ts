import { sql } from 'drizzle-orm';
import type { PromptRecord } from '../../evaluations/tables';
import type { ReportedEvaluation } from '../evaluations';
import { type Field, field, type Join } from './field';

/** Answers are stored as text, and an editor may have changed a prompt's type since. */
const NUMERAL = '^-?[0-9]{1,15}([.][0-9]{1,15})?$';

export function evaluationFields({ id, name, prompts }: ReportedEvaluation): Field[] {
  const key = `evaluation_${id}`;
  const form = sql.identifier(key);
  const join: Join = () =>
    sql`left join evaluations ${form}
      on ${form}.user_id = users.id and ${form}.evaluation_definition_id = ${id}`;

  function answerField(prompt: PromptRecord): Field {
    const answer = sql`(select value from evaluation_answers
      where evaluation_id = ${form}.id and prompt_id = ${prompt.id})`;
    const label = `${name}: ${prompt.short_label}${prompt.hidden ? ' (deleted)' : ''}`;
    const asText = field(`${key}.prompt_${prompt.id}`, label, 'text', answer, { join });
    if (prompt.type_of_prompt === 'CHECKBOX') {
      return { ...asText, type: 'boolean', value: sql`${answer} = 'Y'` };
    }
    if (prompt.type_of_prompt === 'TEXTBOX' && prompt.data_type === 'integer') {
      const value = sql`case when ${answer} ~ ${NUMERAL} then ${answer}::numeric end`;
      return { ...asText, type: 'number', value };
    }
    return asText;
  }

  return [
    field(`${key}.completed`, `${name}: Completed`, 'boolean', sql`${form}.id is not null`, {
      join,
    }),
    field(`${key}.completed_on`, `${name}: Completed On`, 'date', sql`${form}.submitted_on`, {
      join,
    }),
    ...prompts.map(answerField),
  ];
}
