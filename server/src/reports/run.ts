import type { ReportCell, ReportColumn, RunInput } from '@brushwork/contracts/api/reports';
import { type SQL, sql } from 'drizzle-orm';
import type { Day } from '../calendar/days';
import { isInScope, type Scope, scopeOf } from '../dashboard/scope';
import type { PageWindow } from '../http/paging';
import { invalid } from '../platform/errors';
import type { UserRecord } from '../users/tables';
import { reportedEvaluations } from './evaluations';

/** Whom and which days a report is run for. */
export interface Run {
  scope: Scope;
  from?: Day;
  to?: Day;
  evaluationId?: number;
}

export type Row = ReportCell[];

/** What a run gives, whichever kind of report it was. */
export interface Results {
  columns: ReportColumn[];
  /** At most the row limit. */
  count: () => Promise<number>;
  page: (window: PageWindow) => Promise<Row[]>;
  batches: () => Iterable<Row[]> | AsyncIterable<Row[]>;
}

export async function runFor(user: UserRecord, promotionId: number, input: RunInput): Promise<Run> {
  const from = input.min_date ?? input.reported_on_min;
  const to = input.max_date ?? input.reported_on_max;
  if (from && to && from > to) {
    throw invalid('The last day must not be before the first.', 'max_date');
  }
  const evaluationId = input.evaluation_definition_id;
  if (
    evaluationId &&
    !(await reportedEvaluations(promotionId)).some(({ id }) => id === evaluationId)
  ) {
    throw invalid('That evaluation is not part of this program.', 'evaluation_definition_id');
  }
  return { scope: await scopeOf(user, promotionId, input), from, to, evaluationId };
}

/** Holds for the rows of `users` that a run is about. Every query of a report includes it. */
export function isInRun({ scope, evaluationId }: Run): SQL {
  if (!evaluationId) return isInScope(scope);
  return sql`${isInScope(scope)} and exists (
    select from evaluations submitted
    where submitted.user_id = users.id and submitted.evaluation_definition_id = ${evaluationId})`;
}

export function isInDates({ from = '-infinity', to = 'infinity' }: Run, day: SQL): SQL {
  return sql`${day} between ${from}::date and ${to}::date`;
}
