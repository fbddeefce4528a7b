// The entry of the child process that runs one SQL report, on a database in its own memory. That
// database holds only what the report may see, so there is nothing else for a query to find.
import type { ValueType } from '@brushwork/contracts/reports';
import type { PGlite } from '@electric-sql/pglite';
import type { SandboxQuery, SandboxReply, SandboxRequest, Selected } from './sandbox-messages';

// The server gives the package's address, since this process may not search the disk for it.
const pglite: typeof import('@electric-sql/pglite') = await import(String(process.argv[2]));
const { types } = pglite;

const TEMPLATE_SETUP = `
  create role reader;
  alter default privileges grant select on tables to reader;
  do $$ declare name regprocedure; begin
    for name in select oid from pg_proc
      where proname ~ '^(set_config|pg_sleep.*|pg_notify|lo_.*|(query|cursor)_to_xml.*|ts_stat|ts_rewrite)$'
    loop execute format('revoke execute on function %s from public', name); end loop;
  end $$`;

const ANALYZE = `
  do $$ declare name text; begin
    for name in select tablename from pg_tables where schemaname = 'public'
    loop execute format('analyze %I', name); end loop;
  end $$`;

// Temporary files are held in this process's memory too, so they have a limit.
const AS_READER = `
  set transaction read only;
  set local work_mem = '32MB';
  set local temp_file_limit = '128MB';
  set local role reader`;

const NUMBERS: number[] = [
  types.INT2,
  types.INT4,
  types.INT8,
  types.FLOAT4,
  types.FLOAT8,
  types.NUMERIC,
];

let opened: PGlite | undefined;

function database(): PGlite {
  if (!opened) throw new Error('The database is not open.');
  return opened;
}

function typeOf(oid: number): ValueType {
  if (NUMBERS.includes(oid)) return 'number';
  if (oid === types.BOOL) return 'boolean';
  if (oid === types.DATE) return 'date';
  return oid === types.TIMESTAMP || oid === types.TIMESTAMPTZ ? 'datetime' : 'text';
}

function cellOf(type: ValueType, name: string): string {
  if (type === 'datetime') return `to_char(${name}, 'YYYY-MM-DD HH24:MI:SS')`;
  return type === 'text' ? `${name}::text` : name;
}

async function select({ text, values, timeZone, limits }: SandboxQuery): Promise<Selected> {
  await database().query(`select set_config('timezone', $1, false)`, [timeZone]);
  await database().exec(AS_READER);

  const { resultFields } = await database().describeQuery(text);
  if (resultFields.length === 0 || resultFields.length > limits.columns) {
    throw new Error(`it must select from 1 to ${limits.columns} columns`);
  }
  const columns = resultFields.map(({ name, dataTypeID }) => ({
    heading: name,
    type: typeOf(dataTypeID),
  }));
  const names = columns.map((_, index) => `c${index}`);
  const cells = columns.map(({ type }, index) => cellOf(type, `c${index}`));

  // Rows past the size limit come back empty, so that they never leave the database's memory.
  const { rows } = await database().query<{ line: string | null }>(
    `select case when sum(octet_length(line)) over (rows unbounded preceding)
       <= ${limits.megabytes * 1_000_000} then line end as line
     from (select json_build_array(${cells.join()})::text as line
       from (\n${text}\n) as report(${names.join()}) limit ${limits.rows}) lines`,
    values,
  );
  const lines = rows.flatMap(({ line }) => line ?? []);
  if (lines.length < rows.length) throw new Error(`its result is over ${limits.megabytes} MB`);
  return { columns, rows: lines };
}

async function handle(request: SandboxRequest): Promise<SandboxReply> {
  switch (request.type) {
    case 'make-template': {
      const empty = await pglite.PGlite.create();
      await empty.exec(TEMPLATE_SETUP);
      const dump = await empty.dumpDataDir('gzip');
      return { type: 'template', template: new Uint8Array(await dump.arrayBuffer()) };
    }
    case 'open': {
      const loadDataDir = new Blob([Buffer.from(request.template)], { type: 'application/x-gzip' });
      opened = await pglite.PGlite.create({ loadDataDir });
      return { type: 'done' };
    }
    case 'create-table': {
      const columns = Object.entries(request.columns).map(([name, type]) => `${name} ${type}`);
      await database().exec(`create unlogged table ${request.name} (${columns.join()})`);
      return { type: 'done' };
    }
    case 'insert': {
      const blob = new Blob([request.csv]);
      await database().query(`copy ${request.table} from '/dev/blob' (format csv)`, [], { blob });
      return { type: 'done' };
    }
    case 'select':
      await database().exec(ANALYZE);
      await database().exec('begin');
      try {
        return { type: 'selected', ...(await select(request)) };
      } finally {
        await database().exec('rollback');
      }
  }
}

function failure(error: unknown): SandboxReply {
  const reason = error instanceof Error ? error.message : String(error);
  return { type: 'failed', reason: reason.slice(0, 500) };
}

process.on('message', async (request: SandboxRequest) => {
  process.send?.(await handle(request).catch(failure));
});
process.on('disconnect', () => process.exit());
