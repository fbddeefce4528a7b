import type { ReportFilter, ReportLayout } from '@brushwork/contracts/api/reports';
import type { ReportType } from '@brushwork/contracts/reports';
import type { FieldErrors } from '@brushwork/shared/ui/forms';

export const NEW_LAYOUT: ReportLayout = {
  report_type: 'Simple',
  fields: ['first_name', 'last_name', 'email'],
  filters: [],
  sql: '',
};

export function layoutOf({ report_type, fields, filters, sql }: ReportLayout): ReportLayout {
  return { report_type, fields, filters, sql };
}

/** Switching to SQL clears the filters, and switching to Simple clears the SQL. */
export function switchedTo(report_type: ReportType, layout: ReportLayout): ReportLayout {
  return { ...layout, report_type, ...(report_type === 'SQL' ? { filters: [] } : { sql: '' }) };
}

/** The first part of a filter that is still empty. */
export function gapIn({
  field,
  sign,
  value,
  value_to,
}: ReportFilter): keyof ReportFilter | undefined {
  if (!field) return 'field';
  if (!value.trim()) return 'value';
  return sign === 'between' && !value_to?.trim() ? 'value_to' : undefined;
}

/** What keeps a layout from being run or saved, by the names that the server uses too. */
export function problemsIn({ report_type, fields, filters, sql }: ReportLayout): FieldErrors {
  if (report_type === 'SQL') return sql.trim() ? {} : { sql: 'SQL is required.' };
  const problems: FieldErrors = fields.length > 0 ? {} : { fields: 'Choose at least one column.' };
  for (const [index, filter] of filters.entries()) {
    const gap = gapIn(filter);
    if (gap) problems[`filters.${index}.${gap}`] = 'Complete this filter, or remove it.';
  }
  return problems;
}
