import { LIMITS } from '@brushwork/contracts/limits';
import { RESIZE_TARGETS, UPLOAD_ERRORS } from '@brushwork/contracts/uploads';
import type { FastifyRequest } from 'fastify';
import { invalid } from '../platform/errors';
import type { Bounds } from './clean-image';
import { FORM_LIMITS, noFile, refusalFor, requireForm } from './upload-form';

const SIZE = { bytes: LIMITS.imageBytes, tooLarge: UPLOAD_ERRORS.tooLarge };

export interface ImageUpload {
  bytes: Buffer;
  bounds: Bounds;
}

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
  // Room for two, so that a second file is refused as a second file.
  requireForm(request, SIZE, 2);

  const uploads: Buffer[] = [];
  let resizeToFit: string = RESIZE_TARGETS.default;
  try {
    for await (const part of request.parts({ limits: { ...FORM_LIMITS, fileSize: SIZE.bytes } })) {
      if (part.type === 'file') uploads.push(await part.toBuffer());
      else if (part.fieldname === 'resize_to_fit') resizeToFit = String(part.value);
    }
  } catch (error) {
    throw refusalFor(error, SIZE);
  }

  const [bytes] = uploads;
  if (!bytes) throw noFile();
  if (uploads.length > 1) throw invalid(UPLOAD_ERRORS.tooMany, 'file');
  return { bytes, bounds: parseBounds(resizeToFit) };
}
