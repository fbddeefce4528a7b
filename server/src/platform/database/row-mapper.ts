import { Column, type DriverValueDecoder, getTableName, is, type SQL } from 'drizzle-orm';

// Drizzle works out anew, for every value of every row, where it goes and how it is decoded. On a
// page of posts that costs more than the query. A prepared statement can work it out once.

type Decoder = DriverValueDecoder<unknown, unknown>;
type Read = (row: unknown[]) => unknown;

interface Selected {
  path: string[];
  field: Column | SQL | SQL.Aliased;
}

/** The private fields that Drizzle's prepared statements have on both databases. */
interface Mapping {
  fields?: Selected[];
  joinsNotNullableMap?: Record<string, boolean>;
  customResultMapper?: (rows: unknown[][]) => unknown[];
}

interface Placed extends Selected {
  index: number;
}

function readValue({ field, index }: Placed): Read {
  const source = 'sql' in field ? field.sql : field;
  const decoder = is(source, Column) ? source : (source as SQL & { decoder: Decoder }).decoder;
  return (row) => (row[index] === null ? null : decoder.mapFromDriverValue(row[index]));
}

/** As in Drizzle, a group from one outer-joined table is null when its first column is. */
function orNull(read: Read, group: Placed[], isRequired: Mapping['joinsNotNullableMap']): Read {
  const columns = group.filter(({ field, path }) => is(field, Column) && path.length === 2);
  const [table, other] = new Set(columns.map(({ field }) => getTableName((field as Column).table)));
  const index = columns[0]?.index ?? 0;
  if (!isRequired || !table || other || isRequired[table]) return read;
  return (row) => (row[index] === null ? null : read(row));
}

function readObject(fields: Placed[], depth: number, mapping: Mapping): Read {
  const keys = [...new Set(fields.map(({ path }) => path[depth] ?? ''))];
  const parts = keys.map((key) => {
    const group = fields.filter(({ path }) => path[depth] === key);
    const leaf = group.find(({ path }) => path.length === depth + 1);
    if (leaf) return { key, read: readValue(leaf) };
    const read = readObject(group, depth + 1, mapping);
    return { key, read: orNull(read, group, mapping.joinsNotNullableMap) };
  });
  // Copying a whole object is faster than adding its keys one by one.
  const blank: Record<string, unknown> = Object.fromEntries(keys.map((key) => [key, null]));
  return (row) => {
    const object = { ...blank };
    for (const { key, read } of parts) object[key] = read(row);
    return object;
  };
}

/** Gives a prepared statement a faster way to make the same rows. */
export function withRowMapper<Statement extends object>(statement: Statement): Statement {
  const mapping: Mapping = statement;
  if (!mapping.fields || mapping.customResultMapper) return statement;
  const placed = mapping.fields.map((selected, index) => ({ ...selected, index }));
  const read = readObject(placed, 0, mapping);
  mapping.customResultMapper = (rows) => rows.map(read);
  return statement;
}
