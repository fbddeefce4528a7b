import { randomUUID } from 'node:crypto';
import { VIDEO_FILES, type VideoPart } from '@brushwork/contracts/videos';
import type { FastifyRequest } from 'fastify';
import { FORM_LIMITS, noFile, refusalFor, requireForm, tooLarge } from '../files/upload-form';
import { invalid } from '../platform/errors';
import { fileStore } from '../platform/file-store';

const SIGNATURE_BYTES = 12;

/** How each kind of file begins, read as Latin-1. Older QuickTime files have no `ftyp` box. */
const SIGNATURES: Record<VideoPart, RegExp> = {
  video: /^.{4}(ftyp(?!hei|mif1|avif|M4A)|moov|mdat|wide|free)/s,
  captions: /^(ï»¿)?WEBVTT\s/,
};

export const storageKey = (file: string): string => `videos/${file}`;

/** Passes a file on piece by piece, and stops at the first sign that it is not wanted. */
async function* checked(source: AsyncIterable<Buffer>, part: VideoPart): AsyncGenerator<Buffer> {
  const kind = VIDEO_FILES[part];
  let start = '';
  let size = 0;
  const requireSignature = (): void => {
    if (!SIGNATURES[part].test(start)) throw invalid(kind.wrongType, 'file');
  };
  try {
    for await (const chunk of source) {
      start += chunk.toString('latin1', 0, SIGNATURE_BYTES - start.length);
      size += chunk.length;
      if (size > kind.bytes) throw tooLarge(kind);
      if (size >= SIGNATURE_BYTES) requireSignature();
      yield chunk;
    }
  } catch (error) {
    throw refusalFor(error, kind);
  }
  requireSignature();
}

/** Streams a form's file into the store, and returns the name that it was given. */
export async function storeUpload(request: FastifyRequest, part: VideoPart): Promise<string> {
  const kind = VIDEO_FILES[part];
  requireForm(request, kind);

  // The parser cuts a file off at its limit, so it must let one byte too many through.
  const limits = { ...FORM_LIMITS, fileSize: kind.bytes + 1, files: 1 };
  const upload = await request.file({ limits }).catch((error: unknown) => {
    throw refusalFor(error, kind);
  });
  if (!upload) throw noFile();
  const file = randomUUID();
  try {
    await fileStore().putStream(storageKey(file), checked(upload.file, part));
  } finally {
    // Whatever is left unread would block the next request on this connection.
    request.raw.unpipe().resume();
  }
  return file;
}
