import {
  isSpreadsheetName,
  SPREADSHEET_ERRORS,
  SPREADSHEET_LIMITS,
} from '@brushwork/contracts/spreadsheets';
import type { FastifyRequest } from 'fastify';
import { FORM_LIMITS, noFile, refusalFor, requireForm } from '../files/upload-form';
import { type RateLimit, spend } from '../platform/rate-limit';
import { unreadable } from './sheet';

const SIZE = { bytes: SPREADSHEET_LIMITS.bytes, tooLarge: SPREADSHEET_ERRORS.tooLarge };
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

export async function readSpreadsheetUpload(call: {
  request: FastifyRequest;
  user: { id: number };
}): Promise<SpreadsheetUpload> {
  const { request, user } = call;
  requireForm(request, SIZE);
  await spend(UPLOADS, user.id);

  let upload: SpreadsheetUpload | undefined;
  try {
    for await (const part of request.files({ limits: { ...FORM_LIMITS, fileSize: SIZE.bytes } })) {
      if (upload) throw unreadable('Error: 1 file maximum.');
      const name = (part.filename ?? '').replace(/[\p{Cc}\p{Surrogate}]/gu, '');
      upload = {
        filename: [...name].slice(-MAX_NAME_LENGTH).join(''),
        bytes: await part.toBuffer(),
      };
    }
  } catch (error) {
    throw refusalFor(error, SIZE);
  }
  if (!upload) throw noFile();
  if (!isSpreadsheetName(upload.filename)) throw unreadable(SPREADSHEET_ERRORS.wrongType);
  return upload;
}
