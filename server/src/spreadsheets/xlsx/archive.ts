import { setImmediate } from 'node:timers/promises';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry } from 'yauzl';
import { Refusal } from '../../platform/errors';
import { unreadable } from '../sheet';

const MEGABYTE = 1024 * 1024;
const MAX_PARTS = 2_000;
/** The parser holds a tag or a run of text until it ends. Excel's longest cell is far shorter. */
const MAX_TOKEN_LENGTH = MEGABYTE;
const MAX_DEPTH = 50;

export const damaged = (): Refusal =>
  unreadable("This workbook can't be read. Open it in Excel, and save it again as .xlsx or .csv.");

export const tooLargeUnpacked = (): Refusal =>
  unreadable('This workbook is too large once unpacked. Save the sheet you need as .csv.');

/** Tags are named without their namespace prefix, which differs between programs. */
export interface XmlListener {
  open?: (tag: string, attributes: Record<string, string | undefined>) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

export interface Archive {
  /** A part's text, in pieces. A part that is missing has none. */
  read: (path: string, maxMegabytes: number) => AsyncGenerator<string>;
}

export async function openArchive(bytes: Buffer): Promise<Archive> {
  const parts = new Map<string, Entry>();
  const zip = await yauzl.fromBufferPromise(bytes).catch(() => Promise.reject(damaged()));
  if (zip.entryCount > MAX_PARTS) throw tooLargeUnpacked();
  try {
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
  } catch {
    throw damaged();
  }

  return {
    async *read(path, maxMegabytes) {
      const part = parts.get(path.toLowerCase());
      if (!part) return;
      // The stream fails if the part turns out to be larger than it claims.
      if (part.uncompressedSize > maxMegabytes * MEGABYTE) throw tooLargeUnpacked();
      const decoder = new TextDecoder();
      try {
        for await (const piece of await zip.openReadStreamPromise(part)) {
          yield await setImmediate(decoder.decode(piece, { stream: true }));
        }
      } catch {
        throw damaged();
      }
    },
  };
}

const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** Returns a function that takes the next piece of a document. */
export function xmlReader({ open, text, close }: XmlListener): (piece: string) => void {
  const parser = new SaxesParser({ position: false, xmlns: false });
  let sinceLastTag = 0;
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    sinceLastTag = 0;
    depth += 1;
    if (depth > MAX_DEPTH) throw damaged();
    open?.(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    close?.(localName(name));
  });
  if (text) {
    parser.on('text', text);
    parser.on('cdata', text);
  }

  return (piece) => {
    sinceLastTag += piece.length;
    if (sinceLastTag > MAX_TOKEN_LENGTH) throw damaged();
    try {
      parser.write(piece);
    } catch (error) {
      throw error instanceof Refusal ? error : damaged();
    }
  };
}

export async function readXml(pieces: AsyncIterable<string>, listener: XmlListener): Promise<void> {
  const write = xmlReader(listener);
  for await (const piece of pieces) write(piece);
}
