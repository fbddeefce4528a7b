import { isUtf8 } from 'node:buffer';
import { PIECE_BYTES, unreadable } from './sheet';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

const SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as .xlsx, and upload it again.';

/** Accented letters and punctuation as UTF-8 writes them, seen a byte at a time. */
const UTF8_SEQUENCE = /[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]/;
/** Bytes that Windows-1252 lacks, or a word in another alphabet. */
const NOT_WESTERN = /[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{5}/;

/** Without a mark, UTF-16 shows itself by the zero half of each Latin letter. */
function utf16Order(bytes: Buffer): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe && bytes[2] !== 0) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1024);
  const isMostlyZero = (half: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === half).length > start.length / 4;
  if (isMostlyZero(0) === isMostlyZero(1)) return undefined;
  return isMostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

export function encodingOf(bytes: Buffer): Encoding {
  const utf16 = utf16Order(bytes);
  if (utf16) return utf16;
  if (bytes.subarray(0, 1024).includes(0)) {
    throw unreadable(`This file is not text that can be read. ${SAVE_AS_UTF8}`);
  }
  if (isUtf8(bytes)) return 'utf-8';

  const raw = bytes.toString('latin1');
  if (UTF8_SEQUENCE.test(raw) || NOT_WESTERN.test(raw)) {
    throw unreadable(
      `This file's text encoding is mixed or unknown, so names would be misspelled. ${SAVE_AS_UTF8}`,
    );
  }
  return 'windows-1252';
}

/** The text in pieces, without its byte-order mark. */
export function* decode(bytes: Buffer, encoding: Encoding): Generator<string> {
  const decoder = new TextDecoder(encoding);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    // Always as a stream: otherwise some versions of Node read Windows-1252 as Latin-1.
    yield decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
  }
}
