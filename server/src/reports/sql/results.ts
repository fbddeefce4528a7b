import { LRUCache } from 'lru-cache';
import type { Results, Row, Run } from '../run';
import { executeSql } from './execute';
import type { Selected } from './sandbox-messages';

const ROWS_AT_ONCE = 1_000;

/** So that showing 20 more rows does not run the report again. Another node simply does. */
const recent = new LRUCache<string, Selected>({
  max: 50,
  maxSize: 40_000_000,
  sizeCalculation: ({ rows }) => rows.reduce((size, row) => size + row.length, 1),
  ttl: 5 * 60_000,
  ttlAutopurge: true,
});

const parsed = (rows: string[]): Row[] => rows.map((row): Row => JSON.parse(row));

export async function sqlResults(run: Run, text: string, isLaterPage: boolean): Promise<Results> {
  const { scope, from, to, evaluationId } = run;
  const key = JSON.stringify([scope.promotion.id, scope.locationIds, from, to, evaluationId, text]);
  const kept = isLaterPage ? recent.get(key) : undefined;
  const { columns, rows } = kept ?? (await executeSql(run, text));
  if (!kept) recent.set(key, { columns, rows });

  return {
    columns,
    count: async () => rows.length,
    page: async ({ limit, offset }) => parsed(rows.slice(offset, offset + limit)),
    *batches() {
      for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
        yield parsed(rows.slice(start, start + ROWS_AT_ONCE));
      }
    },
  };
}
