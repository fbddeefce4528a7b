import type { Report, ReportInput } from '@brushwork/contracts/api/reports';
import { REPORT_LIMITS } from '@brushwork/contracts/reports';
import { and, desc, eq, inArray, ne, or, type SQL, sql } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { conflict, forbidden, invalid, notFound } from '../platform/errors';
import type { Member } from '../users/member';
import { mayDelete, requireSqlRight } from './rights';
import { planOf } from './simple/plan';
import { readStatement } from './sql/statement';
import { type ReportRecord, reports } from './tables';

const LOWER_NAME = sql`lower(${reports.name})`;

function isOfferedIn({ promotion }: Member): SQL | undefined {
  const selfOrParent = [promotion.id, promotion.parent_promotion_id ?? promotion.id];
  return or(eq(reports.is_custom, false), inArray(reports.promotion_id, selfOrParent));
}

export function presentReport({ user, promotion }: Member, report: ReportRecord): Report {
  return {
    ...withRevision(report),
    sql: user.role === 'Master' ? report.sql : '',
    can_delete: mayDelete(user.role, report, promotion.id),
  };
}

export function listReports(viewer: Member, search = ''): Promise<ReportRecord[]> {
  const words = folded(sql`(${reports.name} || ' ' || ${reports.description})`);
  return db()
    .select()
    .from(reports)
    .where(and(isOfferedIn(viewer), hasEveryWord(words, search)))
    .orderBy(desc(reports.is_custom), LOWER_NAME, reports.id);
}

export async function reportById(viewer: Member, id: number): Promise<ReportRecord> {
  const [report] = await db()
    .select()
    .from(reports)
    .where(and(eq(reports.id, id), isOfferedIn(viewer)));
  if (!report) throw notFound('Report');
  return report;
}

/** What is stored of an input: a Simple report has no SQL, and a SQL one no fields or filters. */
async function checked(
  editor: Member,
  input: ReportInput,
  storedFields?: string[],
): Promise<ReportInput> {
  const { name, description, report_type, fields, filters } = input;
  if (report_type === 'SQL') {
    requireSqlRight(editor.user.role);
    readStatement(input.sql);
    return { name, description, report_type, fields: [], filters: [], sql: input.sql };
  }
  await planOf(editor.promotion, input, storedFields);
  return { name, description, report_type, fields: [...new Set(fields)], filters, sql: '' };
}

/** Also keeps a request that is sent twice from making two reports. */
async function claimName(promotionId: number, name: string, ownId = 0): Promise<void> {
  await lockForEditing(`report names:${promotionId}`);
  const isTaken = and(
    eq(reports.promotion_id, promotionId),
    eq(LOWER_NAME, sql`lower(${name})`),
    ne(reports.id, ownId),
  );
  if ((await db().$count(reports, isTaken)) > 0) {
    throw invalid('Another report already has that name.', 'name');
  }
}

export async function createReport(
  editor: Member,
  input: ReportInput,
  asCustom: boolean,
): Promise<ReportRecord> {
  const { user, promotion } = editor;
  const values = await checked(editor, input);
  await claimName(promotion.id, values.name);
  if (
    (await db().$count(reports, eq(reports.promotion_id, promotion.id))) >=
    REPORT_LIMITS.perPromotion
  ) {
    throw conflict(
      `A promotion can have up to ${REPORT_LIMITS.perPromotion} reports. Delete one first.`,
    );
  }
  noteForAudit({ about: values.name });
  const created_by_master = user.role === 'Master';
  const is_custom = asCustom || !(created_by_master && promotion.is_default);
  return onlyRow(
    await db()
      .insert(reports)
      .values({ ...values, promotion_id: promotion.id, is_custom, created_by_master })
      .returning(),
  );
}

async function beginChange(editor: Member, id: number, seen?: string): Promise<ReportRecord> {
  const report = await beginEdit(`report:${id}`, seen, async () =>
    withRevision(await reportById(editor, id)),
  );
  if (!mayDelete(editor.user.role, report, editor.promotion.id)) {
    throw forbidden(
      "You can't change or delete this report. You can save a copy under a new name.",
    );
  }
  noteForAudit({ about: report.name, promotion_id: report.promotion_id });
  return report;
}

export async function overwriteReport(
  editor: Member,
  id: number,
  input: ReportInput,
  seen?: string,
): Promise<ReportRecord> {
  const stored = await beginChange(editor, id, seen);
  const values = await checked(editor, input, stored.fields);
  await claimName(stored.promotion_id, values.name, id);
  return onlyRow(await db().update(reports).set(values).where(eq(reports.id, id)).returning());
}

export async function deleteReport(editor: Member, id: number): Promise<void> {
  await beginChange(editor, id);
  await db().delete(reports).where(eq(reports.id, id));
}
