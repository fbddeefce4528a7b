import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Client } from './client';

export function uploadSheet(
  client: Client,
  path: string,
  content: string | Buffer,
  name = 'roster.csv',
) {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return client.post(path, form);
}

/** Text is shared, as Excel stores it. A pair is a number and its format code. */
type Cell = string | [number, string];

export function workbook(
  sheets: Record<string, Cell[][]>,
  extraParts: Record<string, Buffer> = {},
) {
  const strings: string[] = [];
  const formats: string[] = [];
  const cell = (value: Cell, reference: string) =>
    typeof value === 'string'
      ? `<c r="${reference}" t="s"><v>${strings.push(value) - 1}</v></c>`
      : `<c r="${reference}" s="${formats.push(value[1]) - 1}"><v>${value[0]}</v></c>`;
  const row = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((value, column) => (value ? cell(value, `${'ABCDEFGH'[column]}${index + 1}`) : '')).join('')}</row>`;
  const each = <Item>(items: Item[], write: (item: Item, index: number) => string) =>
    items.map(write).join('');
  const names = Object.keys(sheets);

  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/${index}.xml`,
        `<worksheet><sheetData>${each(rows, row)}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook><sheets>${each(names, (name, index) => `<sheet name="${name}" r:id="r${index}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(names, (_, index) => `<Relationship Id="r${index}" Target="worksheets/${index}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${each(strings, (text) => `<si><t>${text}</t></si>`)}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${each(formats, (code, index) => `<numFmt numFmtId="${200 + index}" formatCode='${code}'/>`)}</numFmts><cellXfs>${each(formats, (_, index) => `<xf numFmtId="${200 + index}"/>`)}</cellXfs></styleSheet>`,
    ...extraParts,
  };
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}
