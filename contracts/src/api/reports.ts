import { z } from 'zod';
import { FOR_DASHBOARD, FOR_MASTERS } from '../access';
import { FILTER_SIGNS, REPORT_LIMITS, REPORT_TYPES, VALUE_TYPES } from '../reports';
import { defineRoutes } from '../route';
import {
  day,
  id,
  idText,
  nothing,
  one,
  page,
  pageMeta,
  pageQuery,
  revision,
  scopeFields,
  searchText,
  text,
} from './schemas';

const fieldKey = text('A field', 100);
const filterValue = text('A value', REPORT_LIMITS.valueLength).trim();

const reportFilter = z.object({
  field: fieldKey,
  sign: z.enum(FILTER_SIGNS, `The operator must be one of: ${FILTER_SIGNS.join(', ')}.`),
  value: filterValue,
  /** The upper end of `between`. Both ends count. */
  value_to: filterValue.optional(),
});
export type ReportFilter = z.infer<typeof reportFilter>;

const fields = z
  .array(fieldKey)
  .max(REPORT_LIMITS.columns, `A report can have up to ${REPORT_LIMITS.columns} columns.`);
const filters = z
  .array(reportFilter)
  .max(REPORT_LIMITS.filters, `A report can have up to ${REPORT_LIMITS.filters} filters.`);
const sql = text('SQL', REPORT_LIMITS.sqlLength);

const reportInput = z.object({
  name: text('Name', REPORT_LIMITS.nameLength).trim().min(1, 'Name is required.'),
  description: text('Description', REPORT_LIMITS.descriptionLength).trim().default(''),
  report_type: z.enum(REPORT_TYPES).default('Simple'),
  fields: fields.default([]),
  filters: filters.default([]),
  sql: sql.default(''),
});
export type ReportInput = z.infer<typeof reportInput>;
export type ReportLayout = Omit<ReportInput, 'name' | 'description'>;

const report = z.object({
  id,
  promotion_id: id,
  name: z.string(),
  description: z.string(),
  report_type: z.enum(REPORT_TYPES),
  fields: z.array(z.string()),
  filters: z.array(reportFilter),
  /** Empty for everyone but Masters. */
  sql: z.string(),
  /** False for a default report, which every promotion has. */
  is_custom: z.boolean(),
  created_by_master: z.boolean(),
  /** Whether the caller may delete it, and so overwrite it. */
  can_delete: z.boolean(),
  revision,
});
export type Report = z.infer<typeof report>;

const reportField = z.object({
  key: z.string(),
  category: z.string(),
  display_name: z.string(),
  type: z.enum(VALUE_TYPES),
  /** It counts only what falls inside a run's dates. */
  filter_by_dates: z.boolean(),
  /** As a column, it gives the report a row for each day of each participant. */
  is_daily: z.boolean(),
});
export type ReportField = z.infer<typeof reportField>;

const reportingTable = z.object({
  name: z.string(),
  description: z.string(),
  columns: z.array(z.object({ name: z.string(), type: z.string() })),
});

const period = { min_date: day.optional(), max_date: day.optional() };

const runInput = z.object({
  ...period,
  ...scopeFields,
  /** Other names for `min_date` and `max_date`. */
  reported_on_min: day.optional(),
  reported_on_max: day.optional(),
  /** Keeps to the people who have submitted this evaluation. */
  evaluation_definition_id: id.optional(),
  /** These three replace what is saved, for this run alone. Only a Master may send `sql`. */
  fields: fields.optional(),
  filters: filters.optional(),
  sql: sql.optional(),
});
export type RunInput = z.infer<typeof runInput>;

const reportColumn = z.object({ heading: z.string(), type: z.enum(VALUE_TYPES) });
export type ReportColumn = z.infer<typeof reportColumn>;

const cell = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type ReportCell = z.infer<typeof cell>;

const results = z.object({
  data: z.array(z.array(cell)),
  meta: pageMeta.extend({ columns: z.array(reportColumn) }),
});
export type ReportResults = z.infer<typeof results>;

const exportQuery = z.object({
  /** Default: the host's promotion, or else the caller's own. */
  promotion_id: idText.optional(),
  ...period,
  ...scopeFields,
});
export type ExportQuery = z.infer<typeof exportQuery>;

const inPromotion = { promotion_id: 'promotion' } as const;
const oneReport = { ...inPromotion, id: idText } as const;

const run = {
  access: FOR_DASHBOARD,
  query: z.object(pageQuery(20)),
  body: runInput,
  response: results,
  audit: 'never',
} as const;
const download = { access: FOR_DASHBOARD, response: 'file', audit: 'after' } as const;

export const reportRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/reports': {
    summary: "A promotion's custom reports, and then the default ones",
    access: FOR_DASHBOARD,
    params: inPromotion,
    query: z.object({ ...pageQuery(20), search: searchText }),
    response: page(report),
  },
  'GET /api/promotions/{promotion_id}/reports/{id}': {
    summary: 'A report',
    access: FOR_DASHBOARD,
    params: oneReport,
    response: one(report),
  },
  'POST /api/promotions/{promotion_id}/reports': {
    summary: 'Save a new report',
    access: FOR_DASHBOARD,
    params: inPromotion,
    /** A Master's report on the default promotion is a default one, unless `as_custom` is set. */
    body: reportInput.extend({ as_custom: z.boolean().default(false) }),
    response: one(report),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/reports/{id}': {
    summary: 'Overwrite a report',
    access: FOR_DASHBOARD,
    params: oneReport,
    body: reportInput.extend({ revision: revision.optional() }),
    response: one(report),
  },
  'DELETE /api/promotions/{promotion_id}/reports/{id}': {
    summary: 'Delete a report',
    access: FOR_DASHBOARD,
    params: oneReport,
    response: nothing,
  },
  'GET /api/promotions/{promotion_id}/report_fields': {
    summary: 'The fields of Simple reports, in category order, and the evaluations to run by',
    access: FOR_DASHBOARD,
    params: inPromotion,
    response: z.object({
      data: z.array(reportField),
      meta: z.object({ evaluations: z.array(z.object({ id, name: z.string() })) }),
    }),
  },
  'GET /api/reporting_tables': {
    summary: 'The tables that SQL reports read',
    access: FOR_MASTERS,
    response: one(z.array(reportingTable)),
  },
  'POST /api/promotions/{promotion_id}/reports/run': {
    ...run,
    summary: 'Run a report that is not saved',
    params: inPromotion,
  },
  'POST /api/promotions/{promotion_id}/reports/{id}/run': {
    ...run,
    summary: 'Run a report',
    params: oneReport,
  },
  'POST /api/promotions/{promotion_id}/reports/export': {
    ...download,
    summary: 'Export a report that is not saved',
    params: inPromotion,
    body: runInput,
  },
  'POST /api/promotions/{promotion_id}/reports/{id}/export': {
    ...download,
    summary: 'Export a report',
    params: oneReport,
    body: runInput,
  },
  'GET /api/export/entries': {
    ...download,
    summary: "Export participants' daily entries",
    query: exportQuery,
  },
  'GET /api/export/stats': {
    ...download,
    summary: "Export participants' stats",
    query: exportQuery,
  },
});
export type ReportRoutes = typeof reportRoutes;
