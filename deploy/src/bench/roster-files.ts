import { buffer } from 'node:stream/consumers';
import { columnLetters } from '@brushwork/contracts/spreadsheets';
import { stringify } from 'csv-stringify/sync';
import { ZipFile } from 'yazl';

export const OFFICES = ['Boston', 'Chicago', 'Portland', 'Raleigh', 'Tucson'];

export function rosterRows(people: number): string[][] {
  const rows = Array.from({ length: people }, (_, index) => [
    String(index).padStart(8, '0'),
    `Renée${index % 3_000}`,
    `Okonkwo${index % 20_000}`,
    `person${index}@example.com`,
    OFFICES[index % OFFICES.length] ?? '',
    `Department ${index % 40}`,
  ]);
  return [
    ['Employee ID', 'First Name', 'Surname', 'E-mail Address', 'Office', 'Department'],
    ...rows,
  ];
}

export const asCsv = (rows: string[][]): Buffer => Buffer.from(stringify(rows));

/** The parts of a workbook that hold its data, with each text stored once, as Excel stores it. */
export function asXlsx(rows: string[][]): Promise<Buffer> {
  const strings = new Map([...new Set(rows.flat())].map((text, index) => [text, index]));
  const sheet = rows.map((cells, row) => {
    const written = cells.map(
      (text, column) =>
        `<c r="${columnLetters(column)}${row + 1}" t="s"><v>${strings.get(text)}</v></c>`,
    );
    return `<row r="${row + 1}" spans="1:${cells.length}">${written.join('')}</row>`;
  });
  const parts = {
    'workbook.xml': '<workbook><sheets><sheet name="Staff" r:id="rId1"/></sheets></workbook>',
    '_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="rId1" Target="sheet1.xml"/></Relationships>',
    'sharedStrings.xml': `<sst>${[...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'sheet1.xml': `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
  };
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), `xl/${path}`);
  zip.end();
  return buffer(zip.outputStream);
}
