import type { RowProblem, SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { and, between, eq } from 'drizzle-orm';
import type { Download } from '../../http/route';
import { db } from '../../platform/database/database';
import { type Cell, csvDownload } from '../../spreadsheets/write-csv';
import { type FileRecord, eligibilityRejections as rejections } from '../file-tables';
import { EXAMPLES } from './preview';
import { headingsOf, readerFor, storedBatches } from './stored-rows';

export function firstRejections(file: FileRecord): Promise<RowProblem[]> {
  return db()
    .select()
    .from(rejections)
    .where(eq(rejections.file_id, file.id))
    .orderBy(rejections.line)
    .limit(EXAMPLES);
}

function rejectionsAmong(file: FileRecord, rows: SheetRow[]): Promise<RowProblem[]> {
  const isAmong = between(rejections.line, rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0);
  return db()
    .select()
    .from(rejections)
    .where(and(eq(rejections.file_id, file.id), isAmong))
    .orderBy(rejections.line);
}

/** Each row keeps its own cells and headings, so that the list can be mended and uploaded. */
export async function rejectedRowsCsv(file: FileRecord, isPreview: boolean): Promise<Download> {
  const reader = isPreview ? await readerFor(file) : undefined;
  async function* batches(): AsyncGenerator<Cell[][]> {
    for await (const rows of storedBatches(file)) {
      const problems = reader ? reader.read(rows).problems : await rejectionsAmong(file, rows);
      const cellsAt = new Map(rows.map(({ line, cells }) => [line, cells]));
      yield problems.map(({ line, reason }) => [line, reason, ...(cellsAt.get(line) ?? [])]);
    }
  }
  const name = `${file.filename.replace(/\.\w+$/, '')}-rejected.csv`;
  return csvDownload(name, ['Line', 'Problem', ...(await headingsOf(file))], batches());
}
