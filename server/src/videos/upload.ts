import { randomUUID } from 'node:crypto';
import { VIDEO_FILES, type VideoPart } from '@brushwork/contracts/videos';
import type { FastifyRequest } from 'fastify';
import { invalid, Refusal } from '../platform/errors';
import { fileStore } from '../platform/file-store';

const SIGNATURE_BYTES = 12;
const FORM_OVERHEAD_BYTES = 65_536;

/** How each kind of file begins, read as Latin-1. Older QuickTime files have no `ftyp` box. */
const SIGNATURES: Record<VideoPart, RegExp> = {
  video: /^.{4}(ftyp(?!hei|mif1|avif|M4A)|moov|mdat|wide|free)/s,
  captions: /^(ï»¿)?WEBVTT\s/,
};

export const storageKey = (file: string): string => `videos/${file}`;

function tooLarge(part: VideoPart): Refusal {
  const message = VIDEO_FILES[part].tooLarge;
  return new Refusal(413, message, { file: message });
}

const incomplete = (): Refusal =>
  new Refusal(400, 'The upload was incomplete, or not a valid form.');

/** Passes a file on piece by piece, and stops at the first sign that it is not wanted. */
async function* checked(source: AsyncIterable<Buffer>, part: VideoPart): AsyncGenerator<Buffer> {
  let start = '';
  let size = 0;
  const requireSignature = (): void => {
    if (!SIGNATURES[part].test(start)) throw invalid(VIDEO_FILES[part].wrongType, 'file');
  };
  try {
    for await (const chunk of source) {
      start += chunk.toString('latin1', 0, SIGNATURE_BYTES - start.length);
      size += chunk.length;
      if (size > VIDEO_FILES[part].bytes) throw tooLarge(part);
      if (size >= SIGNATURE_BYTES) requireSignature();
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : incomplete();
  }
  requireSignature();
}

/** Streams a form's file into the store, and returns the name that it was given. */
export async function storeUpload(request: FastifyRequest, part: VideoPart): Promise<string> {
  const { bytes } = VIDEO_FILES[part];
  if (!request.isMultipart()) throw new Refusal(415, 'Send the file as multipart/form-data.');
  if (Number(request.headers['content-length']) > bytes + FORM_OVERHEAD_BYTES) throw tooLarge(part);

  // The parser cuts a file off at its limit, so it must let one byte too many through.
  const limits = { fileSize: bytes + 1, files: 1, fields: 10, fieldSize: 1024 };
  const upload = await request.file({ limits }).catch(() => {
    throw incomplete();
  });
  if (!upload) throw invalid('Choose a file to upload.', 'file');
  const file = randomUUID();
  try {
    await fileStore().putStream(storageKey(file), checked(upload.file, part));
  } finally {
    // Whatever is left unread would block the next request on this connection.
    request.raw.unpipe().resume();
  }
  return file;
}
