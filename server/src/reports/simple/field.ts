import type { ValueType } from '@brushwork/contracts/reports';
import type { SQL } from 'drizzle-orm';
import type { Run } from '../run';

/** A join to `users` that gives at most one row. It is added once, however many fields need it. */
export type Join = (run: Run) => SQL;

/** A column that a Simple report may show or filter by. Nothing else can reach its query. */
export interface Field {
  /** Saved reports store it, so it must not change. */
  key: string;
  display_name: string;
  type: ValueType;
  /** For a `datetime`, a timestamp in the promotion's zone. */
  value: SQL;
  join?: Join;
  filter_by_dates?: boolean;
  /** Its value reads `day`, which is one day of one participant. */
  is_daily?: boolean;
}

export interface Category {
  name: string;
  fields: Field[];
}

export function field(
  key: string,
  display_name: string,
  type: ValueType,
  value: SQL,
  more: Pick<Field, 'join' | 'filter_by_dates' | 'is_daily'> = {},
): Field {
  return { key, display_name, type, value, ...more };
}
