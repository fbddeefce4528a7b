import { REPORT_LIMITS, type SqlPlaceholder } from '@brushwork/contracts/reports';
import { type SQL, sql } from 'drizzle-orm';
import { locationTree, topLevelOf } from '../../locations/tree';
import { onlyRow } from '../../platform/database/database';
import { invalid, Refusal } from '../../platform/errors';
import { groupsOfPeople, rowsOf } from '../reading';
import type { Run } from '../run';
import { REPORTING_TABLES, type ReportingTable } from './reporting-tables';
import { inSandbox, type Sandbox } from './sandbox';
import type { Selected } from './sandbox-messages';
import { readStatement } from './statement';
import { emptyDatabase } from './template';

const SQL_LIMITS = {
  seconds: 15,
  runsAtOnce: 2,
  copiedMegabytes: 100,
  resultMegabytes: 30,
};

const PEOPLE_AT_ONCE = 500;

let running = 0;

async function placeholderValues(
  run: Run,
): Promise<Record<SqlPlaceholder, number | string | undefined>> {
  const { promotion, locationIds } = run.scope;
  // A scope lists its highest location first, whether it was chosen or is the caller's own area.
  const locationId = locationIds?.[0];
  return {
    promotion_id: promotion.id,
    organization_id: promotion.organization_id,
    reseller_id: promotion.organization.reseller_id,
    location_id: locationId,
    top_level_location_id: topLevelOf(await locationTree(promotion.id), locationId ?? null)?.id,
    reported_on_min: run.from ?? promotion.starts_on,
    reported_on_max: run.to ?? promotion.logging_ends_on,
  };
}

/** A row cast to text is a line of CSV between brackets, except that its backslashes are doubled. */
async function asCsv(rows: SQL, columns: string[]): Promise<string> {
  const line = sql`right(left(row(${sql.raw(columns.join())})::text, -1), -1) || chr(10)`;
  const lines = sql`select coalesce(string_agg(${line}, ''), '') as text from (${rows}) as copied`;
  return onlyRow(await rowsOf<{ text: string }>(lines)).text.replaceAll('\\\\', '\\');
}

async function copyTables({ ask }: Sandbox, run: Run, tables: ReportingTable[]): Promise<void> {
  let copied = 0;
  for (const { name, columns, isPersonal, select } of tables) {
    await ask({ type: 'create-table', name, columns });
    for await (const people of isPersonal ? groupsOfPeople(run, PEOPLE_AT_ONCE) : [sql`false`]) {
      const csv = await asCsv(await select(run, people), Object.keys(columns));
      copied += csv.length;
      if (copied > SQL_LIMITS.copiedMegabytes * 1_000_000) {
        throw invalid('The report reads too much data. Choose fewer days or a smaller location.');
      }
      if (csv) await ask({ type: 'insert', table: name, csv });
    }
  }
}

/** Runs typed-in SQL on a throwaway copy of the tables that it names, never on the live database. */
export async function executeSql(run: Run, typed: string): Promise<Selected> {
  const { text, placeholders, words } = readStatement(typed);
  const values = await placeholderValues(run);
  if (running >= SQL_LIMITS.runsAtOnce) {
    throw new Refusal(429, 'Other reports are running. Try again in a moment.', undefined, {
      'retry-after': '5',
    });
  }

  running += 1;
  try {
    const template = await emptyDatabase();
    return await inSandbox(async (sandbox) => {
      await sandbox.ask({ type: 'open', template });
      await copyTables(
        sandbox,
        run,
        REPORTING_TABLES.filter(({ name }) => words.has(name)),
      );
      const reply = await sandbox.ask(
        {
          type: 'select',
          text,
          values: placeholders.map((name) => values[name]?.toString() ?? null),
          timeZone: run.scope.promotion.time_zone,
          limits: {
            rows: REPORT_LIMITS.rows,
            columns: REPORT_LIMITS.columns,
            megabytes: SQL_LIMITS.resultMegabytes,
          },
        },
        SQL_LIMITS.seconds,
      );
      if (reply.type !== 'selected') throw new Error('The sandbox selected nothing.');
      return reply;
    });
  } finally {
    running -= 1;
  }
}
