import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import type { Download } from '../http/route';
import { notFound, Refusal } from '../platform/errors';
import { type ByteRange, fileStore } from '../platform/file-store';

const UNSATISFIABLE = -1;

/** HTTP lets a server answer with the whole file, which it does for all but one plain range. */
function requestedRange({ headers }: FastifyRequest, size: number): ByteRange | undefined {
  if (!headers.range?.startsWith('bytes=') || headers['if-range']) return undefined;
  const ranges = parseRange(size, headers.range, { combine: true });
  if (ranges === UNSATISFIABLE) {
    throw new Refusal(416, 'That range is outside the file.', undefined, {
      'content-range': `bytes */${size}`,
    });
  }
  return Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
}

/** A `file` route's answer that streams from the store. It honors `Range`, so a video can seek. */
export async function storedDownload(
  { request, reply }: { request: FastifyRequest; reply: FastifyReply },
  key: string,
  details: Omit<Download, 'body'>,
): Promise<Download> {
  const size = await fileStore().size(key);
  if (size === undefined) throw notFound('File');
  const range = requestedRange(request, size);
  const body = request.method === 'HEAD' ? Readable.from([]) : await fileStore().read(key, range);
  if (!body) throw notFound('File');

  reply.header('accept-ranges', 'bytes');
  reply.header('content-length', range ? range.end - range.start + 1 : size);
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return { ...details, body };
}
