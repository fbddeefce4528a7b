import { LIMITS } from '@brushwork/contracts/limits';
import { RESIZE_TARGETS, UPLOAD_ERRORS } from '@brushwork/contracts/uploads';
import type { FastifyRequest } from 'fastify';
import { errorCode, invalid, Refusal } from '../platform/errors';
import type { Bounds } from './clean-image';

const FORM_LIMITS = { fileSize: LIMITS.imageBytes, fields: 10, fieldSize: 1024, parts: 12 };

/** Room for the form's other parts, and for a second file to be refused as a second file. */
const MAX_FORM_BYTES = 2 * LIMITS.imageBytes + 65_536;

export interface ImageUpload {
  bytes: Buffer;
  bounds: Bounds;
}

const tooLarge = (): Refusal =>
  new Refusal(413, UPLOAD_ERRORS.tooLarge, { file: UPLOAD_ERRORS.tooLarge });

function parseBounds(text: string): Bounds {
  const [width = 0, height = 0] = /^\d+x\d+$/.test(text) ? text.split('x').map(Number) : [];
  const { imageMinSide: min, imageMaxStoredSide: max } = LIMITS;
  if (Math.min(width, height) < min || Math.max(width, height) > max) {
    throw invalid(
      `resize_to_fit must look like 500x500, with sides from ${min} to ${max}.`,
      'resize_to_fit',
    );
  }
  return { width, height };
}

export async function readImageUpload(request: FastifyRequest): Promise<ImageUpload> {
  if (!request.isMultipart()) throw new Refusal(415, 'Send the image as multipart/form-data.');
  if (Number(request.headers['content-length']) > MAX_FORM_BYTES) throw tooLarge();

  const uploads: Buffer[] = [];
  let resizeToFit: string = RESIZE_TARGETS.default;
  try {
    for await (const part of request.parts({ limits: FORM_LIMITS })) {
      if (part.type === 'file') uploads.push(await part.toBuffer());
      else if (part.fieldname === 'resize_to_fit') resizeToFit = String(part.value);
    }
  } catch (error) {
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge();
    throw new Refusal(400, 'The upload was incomplete, or not a valid form.');
  }

  const [bytes] = uploads;
  if (!bytes) throw invalid('Choose a file to upload.', 'file');
  if (uploads.length > 1) throw invalid(UPLOAD_ERRORS.tooMany, 'file');
  return { bytes, bounds: parseBounds(resizeToFit) };
}
