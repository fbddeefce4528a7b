import { query } from '../platform/database/database';

export interface Column {
  name: string;
  /** As it is written in SQL. */
  type: string;
}

export interface Table {
  schema: string;
  name: string;
  columns: Column[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const sqlName = ({ schema, name }: Table): string => `${quoted(schema)}.${quoted(name)}`;

/** The site's tables as the database has them, so that a new one needs no word here. */
export function listTables(): Promise<Table[]> {
  return query<Table>(`
    select 'public' as schema, c.relname as name,
      json_agg(
        json_build_object('name', a.attname, 'type', format_type(a.atttypid, a.atttypmod))
        order by a.attnum
      ) as columns
    from pg_class c
    join pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'public'::regnamespace and c.relkind = 'r'
      and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
      and not exists (
        select from pg_depend d
        where d.classid = 'pg_class'::regclass and d.objid = c.oid and d.deptype = 'e'
      )
    group by c.relname
    order by c.relname`);
}

export async function tableExists(name: string): Promise<boolean> {
  return (await query('select 1 where to_regclass($1) is not null', [name])).length > 0;
}

export async function readSequences(): Promise<Record<string, string>> {
  const sequences = await query<{ name: string; value: string }>(`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`);
  return Object.fromEntries(sequences.map(({ name, value }) => [name, value]));
}

/** An id that was given out stays used, even if its row has gone. */
export async function writeSequences(values: Record<string, string>): Promise<void> {
  await query(
    `select setval(format('public.%I', sequencename)::regclass, value::bigint)
     from json_each_text($1::text::json) join pg_sequences on sequencename = key
     where schemaname = 'public'`,
    [JSON.stringify(values)],
  );
}

/**
 * Lets work fill the tables in any order, which tables that refer to each other need. Putting the
 * foreign keys back checks every row. It takes the tables' owner, and no superuser.
 */
export async function withoutForeignKeys<Result>(
  tables: Table[],
  work: () => Promise<Result>,
): Promise<Result> {
  const keys = await query<{ owner: string; name: string; definition: string }>(`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`);

  for (const { owner, name } of keys) {
    await query(`alter table ${owner} drop constraint ${quoted(name)}`);
  }
  for (const table of tables) await query(`alter table ${sqlName(table)} disable trigger user`);
  const result = await work();
  for (const table of tables) await query(`alter table ${sqlName(table)} enable trigger user`);
  for (const { owner, name, definition } of keys) {
    await query(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
  }
  return result;
}
