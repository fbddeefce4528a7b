import { and, eq } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { reportedEvaluations } from './evaluations';
import { evaluationFields } from './simple/evaluation-fields';
import type { Field } from './simple/field';
import { reports } from './tables';

async function answerFieldsOf(promotionId: number): Promise<Field[]> {
  return (await reportedEvaluations(promotionId)).flatMap(evaluationFields);
}

/** A copied evaluation or prompt has a new id, so its fields are found again by name. */
async function keysInCopy(fromId: number, toId: number): Promise<Map<string, string>> {
  const unmatched = await answerFieldsOf(toId);
  const keys = new Map<string, string>();
  for (const { key, display_name } of await answerFieldsOf(fromId)) {
    const index = unmatched.findIndex((twin) => twin.display_name === display_name);
    const [twin] = index < 0 ? [] : unmatched.splice(index, 1);
    if (twin) keys.set(key, twin.key);
  }
  return keys;
}

export async function copyCustomReports(fromId: number, toId: number): Promise<void> {
  const originals = await db()
    .select()
    .from(reports)
    .where(and(eq(reports.promotion_id, fromId), eq(reports.is_custom, true)));
  if (originals.length === 0) return;

  const keys = await keysInCopy(fromId, toId);
  const inCopy = (key: string): string => keys.get(key) ?? key;
  await db()
    .insert(reports)
    .values(
      originals.map(({ id: _id, ...report }) => ({
        ...report,
        promotion_id: toId,
        fields: report.fields.map(inCopy),
        filters: report.filters.map((filter) => ({ ...filter, field: inCopy(filter.field) })),
      })),
    );
}
