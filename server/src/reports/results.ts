import type { ReportColumn, RunInput } from '@brushwork/contracts/api/reports';
import type { Member } from '../users/member';
import { requireSqlRight } from './rights';
import { type Results, runFor } from './run';
import { planOf } from './simple/plan';
import { simpleResults } from './simple/results';
import { sqlResults } from './sql/results';
import type { ReportRecord } from './tables';

function withDistinctHeadings(columns: ReportColumn[]): ReportColumn[] {
  const used = new Set<string>();
  return columns.map((column) => {
    let { heading } = column;
    for (let copy = 2; used.has(heading); copy += 1) heading = `${column.heading} (${copy})`;
    used.add(heading);
    return { ...column, heading };
  });
}

/** Runs a saved report, a draft, or a saved report with parts of it replaced. */
export async function resultsOf(
  { user, promotion }: Member,
  saved: ReportRecord | undefined,
  input: RunInput,
  isLaterPage = false,
): Promise<Results> {
  if (input.sql) requireSqlRight(user.role);
  const run = await runFor(user, promotion.id, input);
  const statement = input.sql || (input.fields ? undefined : saved?.sql);
  const layout = {
    fields: input.fields ?? saved?.fields ?? [],
    filters: input.filters ?? saved?.filters ?? [],
  };
  const results = statement
    ? await sqlResults(run, statement, isLaterPage)
    : simpleResults(run, await planOf(promotion, layout, saved?.fields));
  return { ...results, columns: withDistinctHeadings(results.columns) };
}
