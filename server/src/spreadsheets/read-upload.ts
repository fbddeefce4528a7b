import {
  isSpreadsheetName,
  SPREADSHEET_ERRORS,
  SPREADSHEET_LIMITS,
} from '@brushwork/contracts/spreadsheets';
import type { FastifyRequest } from 'fastify';
import { errorCode, Refusal } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { unreadable } from './sheet';

const FORM_LIMITS = { fileSize: SPREADSHEET_LIMITS.bytes, fields: 10, fieldSize: 1024, parts: 12 };
const MAX_FORM_BYTES = SPREADSHEET_LIMITS.bytes + 65_536;
const MAX_NAME_LENGTH = 200;

const UPLOADS: RateLimit = {
  name: 'spreadsheet',
  max: 200,
  windowMinutes: 60,
  message: 'You have uploaded a lot of files.',
};

export interface SpreadsheetUpload {
  filename: string;
  bytes: Buffer;
}

const tooLarge = (): Refusal =>
  new Refusal(413, SPREADSHEET_ERRORS.tooLarge, { file: SPREADSHEET_ERRORS.tooLarge });

export async function readSpreadsheetUpload(call: {
  request: FastifyRequest;
  user: { id: number };
}): Promise<SpreadsheetUpload> {
  const { request, user } = call;
  if (!request.isMultipart()) throw new Refusal(415, 'Send the file as multipart/form-data.');
  if (Number(request.headers['content-length']) > MAX_FORM_BYTES) throw tooLarge();
  await spend(UPLOADS, user.id);

  let upload: SpreadsheetUpload | undefined;
  try {
    for await (const part of request.files({ limits: FORM_LIMITS })) {
      if (upload) throw unreadable('Error: 1 file maximum.');
      const name = (part.filename ?? '').replace(/[\p{Cc}\p{Surrogate}]/gu, '');
      upload = {
        filename: [...name].slice(-MAX_NAME_LENGTH).join(''),
        bytes: await part.toBuffer(),
      };
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge();
    throw new Refusal(400, 'The upload was incomplete, or not a valid form.');
  }
  if (!upload) throw unreadable('Choose a file to upload.');
  if (!isSpreadsheetName(upload.filename)) throw unreadable(SPREADSHEET_ERRORS.wrongType);
  return upload;
}
