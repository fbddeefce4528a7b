import { createHash, randomUUID } from 'node:crypto';
import { ROSTER_LIMITS } from '@brushwork/contracts/eligibility';
import { SPREADSHEET_LIMITS } from '@brushwork/contracts/spreadsheets';
import { eq } from 'drizzle-orm';
import { locationTree } from '../../locations/tree';
import { db, onlyRow } from '../../platform/database/database';
import { conflict } from '../../platform/errors';
import { fileStore } from '../../platform/file-store';
import { promotionById } from '../../promotions/queries';
import { openSpreadsheet } from '../../spreadsheets/read-spreadsheet';
import type { SpreadsheetUpload } from '../../spreadsheets/read-upload';
import { tooManyRows, unreadable } from '../../spreadsheets/sheet';
import { eligibilityFiles, type FileRecord } from '../file-tables';
import { identifierLabel } from '../label';
import { guessLayout, isRosterHeading, type RosterWords } from './layout';
import { originalKey, rowsAbove, storeBatch } from './stored-rows';

type Reading = Pick<
  FileRecord,
  'batches' | 'is_delimited' | 'notes' | 'layout' | 'question' | 'total_rows'
>;

async function wordsOf(promotionId: number): Promise<RosterWords> {
  const hasLocations = (await locationTree(promotionId)).roots.length > 0;
  return {
    identifier: await identifierLabel(promotionId),
    locationLevels: hasLocations ? (await promotionById(promotionId)).location_labels : [],
  };
}

async function readInto(folder: string, bytes: Buffer, words: RosterWords): Promise<Reading> {
  const sheet = await openSpreadsheet(bytes, isRosterHeading(words));
  const { layout, question } = guessLayout(sheet.top, words);
  let batches = 0;
  let total_rows = -rowsAbove(sheet.top, layout.header_line);
  for await (const rows of sheet.batches()) {
    await storeBatch(folder, batches, rows);
    batches += 1;
    total_rows += rows.length;
  }
  if (total_rows > SPREADSHEET_LIMITS.rows) throw tooManyRows();
  if (total_rows === 0) throw unreadable('This file has headings, but nobody below them.');
  await fileStore().put(originalKey(folder), bytes);
  return {
    batches,
    is_delimited: sheet.isDelimited,
    notes: sheet.notes,
    layout,
    question,
    total_rows,
  };
}

/** Reads a file and keeps it, unprocessed. The same upload again gives the same file. */
export async function addFile(
  promotion_id: number,
  { filename, bytes }: SpreadsheetUpload,
): Promise<FileRecord> {
  const sha256 = createHash('sha256').update(bytes).digest('base64url');
  const isOwn = eq(eligibilityFiles.promotion_id, promotion_id);
  const earlier = await db().select().from(eligibilityFiles).where(isOwn);
  const same = earlier.find(
    (file) => file.sha256 === sha256 && file.filename === filename && file.status === 'new',
  );
  if (same) return same;
  if (earlier.length >= ROSTER_LIMITS.files) {
    throw conflict(`A program can keep ${ROSTER_LIMITS.files} roster files. Delete an old one.`);
  }

  const folder = `rosters/${promotion_id}/${randomUUID()}`;
  try {
    const reading = await readInto(folder, bytes, await wordsOf(promotion_id));
    const file = { ...reading, promotion_id, filename, sha256, folder };
    return onlyRow(await db().insert(eligibilityFiles).values(file).returning());
  } catch (error) {
    await fileStore().remove(folder);
    throw error;
  }
}
