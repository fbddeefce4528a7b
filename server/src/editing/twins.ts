import { isDeepStrictEqual } from 'node:util';

/** The record that already has all these values. An add that is sent again finds its first result. */
export function twinAmong<Row extends object>(
  rows: readonly Row[],
  values: object,
): Row | undefined {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return rows.find((row) =>
    given.every(([name, value]) => isDeepStrictEqual(Reflect.get(row, name), value)),
  );
}
