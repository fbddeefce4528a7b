/** What the server and the browser share about reports. docs/reports.md has the rules. */

export const REPORT_TYPES = ['Simple', 'SQL'] as const;
export type ReportType = (typeof REPORT_TYPES)[number];

export const FILTER_SIGNS = [
  '<',
  '<=',
  'is',
  'starts with',
  'is not',
  '>',
  '>=',
  'between',
] as const;
export type FilterSign = (typeof FILTER_SIGNS)[number];

/** A `date` is `YYYY-MM-DD`, and a `datetime` is `YYYY-MM-DD HH:MM:SS` in the promotion's zone. */
export const VALUE_TYPES = ['text', 'number', 'boolean', 'date', 'datetime'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** Each is written with a colon before it: `:promotion_id`. */
export const SQL_PLACEHOLDERS = [
  'location_id',
  'organization_id',
  'promotion_id',
  'reported_on_max',
  'reported_on_min',
  'reseller_id',
  'top_level_location_id',
] as const;
export type SqlPlaceholder = (typeof SQL_PLACEHOLDERS)[number];

export const REPORT_LIMITS = {
  rows: 50_000,
  columns: 100,
  filters: 20,
  nameLength: 100,
  descriptionLength: 300,
  valueLength: 255,
  sqlLength: 20_000,
  perPromotion: 500,
} as const;

/** Set on a report's CSV when the row limit was reached. */
export const ROW_LIMIT_HEADER = 'x-row-limit-reached';
