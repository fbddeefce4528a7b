import { REPORT_LIMITS } from '@brushwork/contracts/reports';
import { type SQL, sql } from 'drizzle-orm';
import { onlyRow } from '../../platform/database/database';
import { BY_NAME, groupsOfPeople, readAhead, rowsOf, sortedPeople } from '../reading';
import { isInRun, type Results, type Row, type Run } from '../run';
import type { Field } from './field';
import type { Plan } from './plan';
import { daysIn } from './progress-fields';

/** Either way, a batch is a few thousand rows at most. */
const PEOPLE_AT_ONCE = { participant: 1_000, day: 100 };

const allOf = (conditions: SQL[]): SQL => sql.join([sql`true`, ...conditions], sql` and `);

function cellOf({ type, value }: Field): SQL {
  return type === 'datetime' ? sql`to_char(${value}, 'YYYY-MM-DD HH24:MI:SS')` : value;
}

export function simpleResults(
  run: Run,
  { columns, filters }: Plan,
  rowLimit: number = REPORT_LIMITS.rows,
): Results {
  const isPerDay = columns.some(({ is_daily }) => is_daily);
  const onDays = filters.filter(({ field }) => field.is_daily).map(({ condition }) => condition);
  const onPeople = filters.filter(({ field }) => !field.is_daily).map(({ condition }) => condition);

  /** `from … where …`, with only the joins that the filters and the fields given need. */
  function source(shown: Field[], people: SQL): SQL {
    const needed = [...shown, ...filters.map(({ field }) => field)];
    const joins = [...new Set(needed.flatMap(({ join }) => join ?? []))].map((join) => join(run));
    const conditions = [...onPeople];
    if (isPerDay) {
      joins.push(sql`join lateral ${daysIn(run)} as day on ${allOf(onDays)}`);
    } else if (onDays.length > 0) {
      conditions.push(sql`exists (select from ${daysIn(run)} as day where ${allOf(onDays)})`);
    }
    return sql`from ${sortedPeople(people)} ${sql.join(joins, sql` `)} where ${allOf(conditions)}`;
  }

  async function read(people: SQL, window: SQL): Promise<Row[]> {
    const rows = await rowsOf<{ cells: Row }>(sql`
      select json_build_array(${sql.join(columns.map(cellOf), sql`, `)}) as cells
      ${source(columns, people)}
      order by ${BY_NAME} ${isPerDay ? sql`, day.recorded_on` : sql``} ${window}`);
    return rows.map(({ cells }) => cells);
  }

  return {
    columns: columns.map(({ display_name, type }) => ({ heading: display_name, type })),

    async count() {
      const counted = sql`select count(*)::integer as count
        from (select ${source([], isInRun(run))} limit ${rowLimit}) matching`;
      return onlyRow(await rowsOf<{ count: number }>(counted)).count;
    },

    page({ limit, offset }) {
      const wanted = Math.max(0, Math.min(limit, rowLimit - offset));
      return read(isInRun(run), sql`limit ${wanted} offset ${offset}`);
    },

    async *batches() {
      let room = rowLimit;
      const groups = groupsOfPeople(run, PEOPLE_AT_ONCE[isPerDay ? 'day' : 'participant']);
      for await (const batch of readAhead(groups, (group) => read(group, sql``))) {
        const rows = batch.slice(0, room);
        yield rows;
        room -= rows.length;
        if (room === 0) return;
      }
    },
  };
}
