import { constants } from 'node:zlib';
import type { FastifyCompressOptions } from '@fastify/compress';

function atQuality(quality: number): FastifyCompressOptions {
  return {
    threshold: 4096,
    encodings: ['br', 'gzip'],
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: quality } },
  };
}

export const PAGE_COMPRESSION: FastifyCompressOptions = {
  ...atQuality(4),
  globalDecompression: false,
};

/**
 * A quarter of the work, for answers that are a few hundred bytes longer. That is so quick that
 * handing it to another thread would cost more.
 */
export const ANSWER_COMPRESSION: FastifyCompressOptions = {
  ...atQuality(1),
  syncThreshold: 131_072,
};
