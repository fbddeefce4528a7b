import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { SPREADSHEET_LIMITS } from '@brushwork/contracts/spreadsheets';
import { loadLocationTree } from '../../locations/tree';
import { fileStore } from '../../platform/file-store';
import { headingsAt } from '../../spreadsheets/headings';
import type { FileRecord } from '../file-tables';
import { identifierLabel } from '../label';
import { type PeopleReader, peopleReader } from './read-people';

// A file is parsed once, at its upload. Previews and runs read these batches, which is far quicker.

type Stored = Pick<FileRecord, 'folder' | 'batches'>;

export const originalKey = (folder: string): string => `${folder}/original`;
const batchKey = (folder: string, index: number): string => `${folder}/rows-${index}.json`;

export function storeBatch(folder: string, index: number, rows: SheetRow[]): Promise<void> {
  return fileStore().put(batchKey(folder, index), Buffer.from(JSON.stringify(rows)));
}

export async function storedBatch({ folder }: Stored, index: number): Promise<SheetRow[]> {
  const bytes = await fileStore().get(batchKey(folder, index));
  if (!bytes) throw new Error(`${batchKey(folder, index)} is missing from the file store.`);
  return JSON.parse(bytes.toString());
}

export async function* storedBatches(file: Stored): AsyncGenerator<SheetRow[]> {
  for (let index = 0; index < file.batches; index += 1) yield await storedBatch(file, index);
}

export async function topRowsOf(file: Stored): Promise<SheetRow[]> {
  return (await storedBatch(file, 0)).slice(0, SPREADSHEET_LIMITS.topRows);
}

export async function headingsOf(file: FileRecord): Promise<string[]> {
  return headingsAt(await topRowsOf(file), file.layout.header_line);
}

export async function readerFor(file: FileRecord): Promise<PeopleReader> {
  return peopleReader({
    layout: file.layout,
    headings: await headingsOf(file),
    isDelimited: file.is_delimited,
    label: await identifierLabel(file.promotion_id),
    tree: await loadLocationTree(file.promotion_id),
  });
}

/** How many of the first rows are a title or the headings. */
export function rowsAbove(top: readonly SheetRow[], headerLine: number): number {
  return top.filter(({ line }) => line <= headerLine).length;
}
