import type { ReportLayout } from '@brushwork/contracts/api/reports';
import type { SQL } from 'drizzle-orm';
import { invalid } from '../../platform/errors';
import type { PromotionRecord } from '../../promotions/queries';
import { fieldsByKey } from './catalogue';
import type { Field } from './field';
import { conditionOf } from './filters';

export interface Plan {
  columns: Field[];
  filters: { field: Field; condition: SQL }[];
}

/**
 * Checks a layout against the promotion's fields. A saved report may name columns that this
 * promotion lacks, such as a team's: those in `optional` are left out. A filter never is, since
 * the report would then list people whom it was meant to exclude.
 */
export async function planOf(
  promotion: PromotionRecord,
  { fields, filters }: Pick<ReportLayout, 'fields' | 'filters'>,
  optional: readonly string[] = [],
): Promise<Plan> {
  const known = await fieldsByKey(promotion);
  const unknown = fields.find((key) => !known.has(key) && !optional.includes(key));
  if (unknown !== undefined) throw invalid(`This program has no field "${unknown}".`, 'fields');
  const columns = [...new Set(fields)].flatMap((key) => known.get(key) ?? []);
  if (columns.length === 0) throw invalid('Choose at least one column.', 'fields');

  return {
    columns,
    filters: filters.map((filter, index) => {
      const input = `filters.${index}`;
      const field = known.get(filter.field);
      if (!field) {
        throw invalid(
          `This program has no field "${filter.field}" to filter by.`,
          `${input}.field`,
        );
      }
      return { field, condition: conditionOf(field, filter, input) };
    }),
  };
}
