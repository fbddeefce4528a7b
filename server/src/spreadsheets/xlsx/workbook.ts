import { posix } from 'node:path';
import { type Archive, readXml, tooLargeUnpacked } from './archive';
import { builtInFormat, numberWriter } from './number-text';
import { StringTable } from './string-table';

const SMALL_PART_MEGABYTES = 16;
const STRINGS_MEGABYTES = 100;
const MAX_STRINGS = 3_000_000;
const MAX_FORMAT_LENGTH = 255;

/** What a sheet's cells refer to. */
export interface Workbook {
  /** The sheets that are not hidden, in the order of their tabs. */
  sheets: { name: string; path: string }[];
  strings: StringTable;
  /** By the index of a cell's style. */
  numberWriters: ((value: number) => string)[];
}

/** Characters that XML can't hold are saved as in `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

async function readSheetList(archive: Archive): Promise<Workbook['sheets']> {
  const paths = new Map<string | undefined, string>();
  await readXml(archive.read('xl/_rels/workbook.xml.rels', SMALL_PART_MEGABYTES), {
    open(tag, { Id, Target = '' }) {
      if (tag === 'Relationship') paths.set(Id, posix.resolve('/xl', Target).slice(1));
    },
  });
  const sheets: Workbook['sheets'] = [];
  await readXml(archive.read('xl/workbook.xml', SMALL_PART_MEGABYTES), {
    open(tag, { name = '', state = 'visible', ...others }) {
      if (tag !== 'sheet' || state !== 'visible') return;
      const path = paths.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (path) sheets.push({ name: name.slice(0, 100), path });
    },
  });
  return sheets;
}

async function readStrings(archive: Archive): Promise<StringTable> {
  const strings = new StringTable();
  let current = '';
  let isText = false;
  // A guide to pronunciation, which is stored with the text but is no part of it.
  let isPhonetic = false;
  await readXml(archive.read('xl/sharedStrings.xml', STRINGS_MEGABYTES), {
    open(tag) {
      if (tag === 'rPh') isPhonetic = true;
      isText = tag === 't' && !isPhonetic;
    },
    text(text) {
      if (isText) current += text;
    },
    close(tag) {
      isText = false;
      if (tag === 'rPh') isPhonetic = false;
      if (tag !== 'si') return;
      strings.add(unescapeText(current));
      if (strings.length > MAX_STRINGS) throw tooLargeUnpacked();
      current = '';
    },
  });
  return strings;
}

async function readNumberWriters(archive: Archive): Promise<Workbook['numberWriters']> {
  const formats = new Map<number, string>();
  const byFormat = new Map<number, (value: number) => string>();
  const writers: Workbook['numberWriters'] = [];
  let isCellStyle = false;
  await readXml(archive.read('xl/styles.xml', SMALL_PART_MEGABYTES), {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      const id = Number(numFmtId);
      if (tag === 'numFmt') formats.set(id, formatCode.slice(0, MAX_FORMAT_LENGTH));
      if (tag === 'cellXfs') isCellStyle = true;
      if (tag !== 'xf' || !isCellStyle) return;
      const writer = byFormat.get(id) ?? numberWriter(formats.get(id) ?? builtInFormat(id));
      byFormat.set(id, writer);
      writers.push(writer);
    },
    close(tag) {
      if (tag === 'cellXfs') isCellStyle = false;
    },
  });
  return writers;
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  return {
    sheets: await readSheetList(archive),
    strings: await readStrings(archive),
    numberWriters: await readNumberWriters(archive),
  };
}
