/* What the forms that carry an image, a spreadsheet or a video have in common. */
import type { FastifyRequest } from 'fastify';
import { errorCode, invalid, Refusal } from '../platform/errors';

/** What one kind of upload may weigh, and what to say of a file that weighs more. */
export interface SizeLimit {
  bytes: number;
  tooLarge: string;
}

/** Room for the form's boundaries and other fields. */
const OVERHEAD_BYTES = 65_536;

export const FORM_LIMITS = { fields: 10, fieldSize: 1024, parts: 12 };

export const noFile = (): Refusal => invalid('Choose a file to upload.', 'file');

export const tooLarge = (limit: SizeLimit): Refusal =>
  new Refusal(413, limit.tooLarge, { file: limit.tooLarge });

/** Refuses, by its headers alone, a request that is no form or is larger than `files` files. */
export function requireForm(request: FastifyRequest, limit: SizeLimit, files = 1): void {
  if (!request.isMultipart()) throw new Refusal(415, 'Send the file as multipart/form-data.');
  const declared = Number(request.headers['content-length']);
  if (declared > files * limit.bytes + OVERHEAD_BYTES) throw tooLarge(limit);
}

/** The answer to an error that came up while the form was being read. */
export function refusalFor(error: unknown, limit: SizeLimit): Refusal {
  if (error instanceof Refusal) return error;
  if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') return tooLarge(limit);
  return new Refusal(400, 'The upload was incomplete, or not a valid form.');
}
