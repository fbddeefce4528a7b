import type { ReportField } from '@brushwork/contracts/api/reports';

/** The server sends fields in category order, which this keeps. */
export function byCategory(fields: readonly ReportField[]): [string, ReportField[]][] {
  const names = new Set(fields.map(({ category }) => category));
  return [...names].map((name) => [name, fields.filter(({ category }) => category === name)]);
}
