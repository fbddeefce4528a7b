import { query } from '../platform/database/database';
import { quoted, sqlName, type Table } from './catalog';
import type { Rows } from './format';

const FETCH_ROWS = 500;
const BATCH_LENGTH = 2_000_000;

/** For one transaction: values are written the same on any server, and slow work is not cut short. */
export async function useBackupSettings(): Promise<void> {
  await query(`
    set local datestyle = 'ISO, YMD';
    set local intervalstyle = 'postgres';
    set local timezone = 'UTC';
    set local extra_float_digits = 3;
    set local statement_timeout = 0;
    set local idle_in_transaction_session_timeout = 0`);
}

/** A table's rows in batches, each as JSON. Values travel as text, so no driver can change one. */
export async function* readRows(
  table: Table,
  condition = 'true',
): AsyncGenerator<{ json: string; count: number }> {
  const values = table.columns.map(({ name }) => `${quoted(name)}::text`).join();
  await query(`
    declare backup_rows no scroll cursor for
    select to_json(array[${values}])::text as json from ${sqlName(table)} where ${condition}`);

  let batch: string[] = [];
  let length = 0;
  let isDone = false;
  while (!isDone) {
    const fetched = await query<{ json: string }>(`fetch ${FETCH_ROWS} from backup_rows`);
    isDone = fetched.length < FETCH_ROWS;
    for (const { json } of fetched) {
      batch.push(json);
      length += json.length;
    }
    if (length >= BATCH_LENGTH || (isDone && batch.length > 0)) {
      yield { json: `[${batch.join(',\n')}]`, count: batch.length };
      batch = [];
      length = 0;
    }
  }
  await query('close backup_rows');
}

export async function insertRows(table: Table, batch: Rows): Promise<void> {
  const names = table.columns.map(({ name }) => quoted(name));
  const values = table.columns.map(({ type }, index) => `(value ->> ${index})::${type}`);
  await query(
    `insert into ${sqlName(table)} (${names.join()}) overriding system value
     select ${values.join()} from jsonb_array_elements($1::text::jsonb)`,
    [JSON.stringify(batch)],
  );
}
