import type { EligibilityFile, RosterLayout } from '@brushwork/contracts/api/eligibility-files';
import { and, eq } from 'drizzle-orm';
import { noteForAudit } from '../../audit/record';
import { lockForEditing, requireRevision, withRevision } from '../../editing/revisions';
import { db, onlyRow } from '../../platform/database/database';
import { conflict, invalid, notFound } from '../../platform/errors';
import { enqueue } from '../../platform/jobs';
import { discardStored } from '../../privacy/discard';
import { requireRoom, rosterLock } from '../edit-records';
import { eligibilityRejections, type FileRecord, eligibilityFiles as files } from '../file-tables';
import { identifierLabel } from '../label';
import { faultInLayout } from './layout';
import { processRosterJob } from './process-job';
import { rowsAbove, topRowsOf } from './stored-rows';

const NOTHING_DONE = {
  batches_processed: 0,
  added: 0,
  changed: 0,
  unchanged: 0,
  rejected: 0,
  removed: 0,
};

export async function findFile(id: number): Promise<FileRecord | undefined> {
  const [file] = await db().select().from(files).where(eq(files.id, id));
  return file;
}

/** Also names the file in the audit log. */
export async function fileById(id: number): Promise<FileRecord> {
  const file = await findFile(id);
  if (!file) throw notFound('Eligibility File');
  noteForAudit({ about: file.filename, promotion_id: file.promotion_id });
  return file;
}

export function presentFile(file: FileRecord): EligibilityFile {
  return {
    ...file,
    created_at: file.created_at.toISOString(),
    rows_processed: file.added + file.changed + file.unchanged + file.rejected,
    revision: withRevision(file.layout).revision,
  };
}

export function requireLayout({ question }: FileRecord): void {
  if (question) throw conflict(question);
}

async function lockFile(id: number, seen?: string): Promise<FileRecord> {
  const { promotion_id } = await fileById(id);
  await lockForEditing(rosterLock(promotion_id));
  // The first read only names the lock, and may be out of date by the time that it is held.
  const file = await fileById(id);
  requireRevision(seen, presentFile(file));
  return file;
}

async function startAfresh(id: number, changes: Partial<FileRecord>): Promise<FileRecord> {
  await db().delete(eligibilityRejections).where(eq(eligibilityRejections.file_id, id));
  return onlyRow(
    await db()
      .update(files)
      .set({ ...NOTHING_DONE, ...changes })
      .where(eq(files.id, id))
      .returning(),
  );
}

/** With other columns it is in effect another file, so it becomes new again. */
export async function setLayout(
  id: number,
  layout: RosterLayout,
  seen?: string,
): Promise<FileRecord> {
  const file = await lockFile(id, seen);
  if (file.status === 'processing')
    throw conflict('This file is being processed. Cancel that first.');
  const fault = faultInLayout(layout.columns, await identifierLabel(file.promotion_id));
  if (fault) throw invalid(fault, 'columns');
  const top = await topRowsOf(file);
  if (layout.header_line > 0 && !top.some(({ line }) => line === layout.header_line)) {
    throw invalid("The headings must be one of the file's first rows.", 'header_line');
  }
  const allRows = file.total_rows + rowsAbove(top, file.layout.header_line);
  const total_rows = allRows - rowsAbove(top, layout.header_line);
  return startAfresh(id, { layout, question: null, total_rows, status: 'new' });
}

export async function startProcessing(
  id: number,
  { remove_missing = false, revision }: { remove_missing?: boolean; revision?: string },
): Promise<FileRecord> {
  const file = await lockFile(id, revision);
  if (file.status === 'processing') return file;
  requireLayout(file);
  const isBusy = and(eq(files.promotion_id, file.promotion_id), eq(files.status, 'processing'));
  if ((await db().$count(files, isBusy)) > 0) {
    throw conflict('Another file is being processed. Wait for it, or cancel it.');
  }
  await requireRoom(file.promotion_id, file.total_rows);
  const run = file.run + 1;
  await enqueue(processRosterJob, { id, run });
  return startAfresh(id, { status: 'processing', run, remove_missing });
}

/** The rows that were saved already stay saved. */
export async function cancelProcessing(id: number): Promise<FileRecord> {
  const file = await lockFile(id);
  if (file.status === 'canceled') return file;
  if (file.status !== 'processing') throw conflict('This file is not being processed.');
  return onlyRow(
    await db().update(files).set({ status: 'canceled' }).where(eq(files.id, id)).returning(),
  );
}

export async function deleteFile(id: number): Promise<void> {
  const file = await lockFile(id);
  if (file.status === 'processing')
    throw conflict('This file is being processed. Cancel that first.');
  await db().delete(files).where(eq(files.id, id));
  await discardStored([file.folder]);
}

export async function deleteFilesOf(promotionId: number): Promise<void> {
  const deleted = await db().delete(files).where(eq(files.promotion_id, promotionId)).returning();
  await discardStored(deleted.map(({ folder }) => folder));
}
