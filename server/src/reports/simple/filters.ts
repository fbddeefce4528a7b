import type { ReportFilter } from '@brushwork/contracts/api/reports';
import { day } from '@brushwork/contracts/api/schemas';
import { type SQL, sql } from 'drizzle-orm';
import { invalid } from '../../platform/errors';
import type { Field } from './field';

const NUMBER = /^-?\d{1,15}(\.\d{1,15})?$/;
const YES = /^(yes|y|true)$/i;
const NO = /^(no|n|false)$/i;

const OPERATORS = {
  '<': sql`<`,
  '<=': sql`<=`,
  '>': sql`>`,
  '>=': sql`>=`,
  is: sql`=`,
  // Someone with no value is not the value named, so they stay in.
  'is not': sql`is distinct from`,
};

/** Text is compared without case, and a date-time by its day. */
function comparable({ type, value }: Field): SQL {
  if (type === 'text') return sql`lower(${value})`;
  return type === 'datetime' ? sql`(${value})::date` : sql`(${value})`;
}

function operand({ type, display_name }: Field, typed: string | undefined, input: string): SQL {
  if (!typed) throw invalid(`The filter on ${display_name} needs a value.`, input);
  switch (type) {
    case 'text':
      return sql`lower(${typed}::text)`;
    case 'number':
      if (NUMBER.test(typed)) return sql`${typed}::numeric`;
      throw invalid(`${display_name} needs a number, such as 100.`, input);
    case 'boolean':
      if (YES.test(typed)) return sql`true`;
      if (NO.test(typed)) return sql`false`;
      throw invalid(`${display_name} needs Yes or No.`, input);
    case 'date':
    case 'datetime':
      if (day.safeParse(typed).success) return sql`${typed}::date`;
      throw invalid(`${display_name} needs a real day, written as YYYY-MM-DD.`, input);
  }
}

/** A filter as a condition. `input` names it in the request, so an error can sit beside it. */
export function conditionOf(field: Field, filter: ReportFilter, input: string): SQL {
  const { sign, value, value_to } = filter;
  if (field.type === 'boolean' && sign !== 'is' && sign !== 'is not') {
    throw invalid(`${field.display_name} takes only "is" and "is not".`, `${input}.sign`);
  }
  if (sign === 'starts with') {
    const start = operand({ ...field, type: 'text' }, value, `${input}.value`);
    return sql`starts_with(lower((${field.value})::text), ${start})`;
  }
  const first = operand(field, value, `${input}.value`);
  if (sign !== 'between') return sql`${comparable(field)} ${OPERATORS[sign]} ${first}`;
  const last = operand(field, value_to, `${input}.value_to`);
  return sql`${comparable(field)} between symmetric ${first} and ${last}`;
}
