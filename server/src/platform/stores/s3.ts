import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { S3mini, S3ServiceError, type UploadPart } from 's3mini';
import type { S3Settings } from '../config';
import { causesOf, Outage } from '../errors';
import {
  type ByteRange,
  checkedKey,
  type FileStore,
  isStorageKey,
  type StoredFile,
} from '../file-store';
import { s3Fetch } from './s3-fetch';

/** S3 wants at least 5 MB in all parts but the last, and some stores want them all alike. */
const PART_BYTES = 8 * 1024 * 1024;
const PAGE_SIZE = 1000;

function bucketAddress({ endpoint, bucket, pathStyle }: S3Settings): string {
  const url = new URL(endpoint);
  if (pathStyle) url.pathname = `${url.pathname.replace(/\/$/, '')}/${bucket}`;
  else url.hostname = `${bucket}.${url.hostname}`;
  return url.href;
}

function unlessMissing<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error: unknown) => {
    const answer = causesOf(error).find((cause) => cause instanceof S3ServiceError);
    if (answer?.status === 404) return undefined;
    throw error;
  });
}

/** Destroying the stream cancels the download, even before the first read. */
function streamOf(body: ReadableStream<Uint8Array>): Readable {
  const reader = body.getReader();
  return new Readable({
    read() {
      reader.read().then(
        ({ value }) => this.push(value ?? null),
        (error: Error) => this.destroy(error),
      );
    },
    destroy(error, done) {
      const finish = (): void => done(error);
      reader.cancel().then(finish, finish);
    },
  });
}

/** Full parts, and then one that is not full and may be empty. */
async function* inParts(source: AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  let chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    while (length >= PART_BYTES) {
      const joined = Buffer.concat(chunks);
      yield joined.subarray(0, PART_BYTES);
      chunks = [joined.subarray(PART_BYTES)];
      length -= PART_BYTES;
    }
  }
  yield Buffer.concat(chunks);
}

/** Keeps files in a bucket that all nodes share. It uses the given address and keys, and no others. */
export function s3Store(settings: S3Settings): FileStore {
  const { accessKeyId, secretAccessKey, region } = settings;
  const endpoint = bucketAddress(settings);
  const bucket = new S3mini({ endpoint, region, accessKeyId, secretAccessKey, fetch: s3Fetch() });
  const noBucket = (): Outage => new Outage(`The bucket ${settings.bucket} does not exist.`);

  async function put(key: string, bytes: Uint8Array): Promise<void> {
    await (await bucket.putObject(checkedKey(key), bytes)).body?.cancel();
  }

  async function putStream(key: string, source: AsyncIterable<Uint8Array>): Promise<number> {
    const parts: UploadPart[] = [];
    let upload: string | undefined;
    let total = 0;
    try {
      for await (const part of inParts(source)) {
        total += part.length;
        if (total < PART_BYTES) await put(key, part);
        else if (part.length > 0) {
          upload ??= await bucket.getMultipartUploadId(checkedKey(key));
          parts.push(await bucket.uploadPart(key, upload, part, parts.length + 1));
        }
      }
      // S3 may report that the last step failed in the body of a 200.
      if (upload && !(await bucket.completeMultipartUpload(key, upload, parts)).etag) {
        throw new Outage('The file store could not finish an upload.');
      }
      return total;
    } catch (error) {
      if (upload) await bucket.abortMultipartUpload(key, upload).catch(() => {});
      throw error;
    }
  }

  async function read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    const response = await unlessMissing(
      bucket.getObjectRaw(checkedKey(key), !range, range?.start, range && range.end + 1),
    );
    return response?.body ? streamOf(response.body) : undefined;
  }

  async function* list(folder?: string): AsyncIterable<StoredFile> {
    const prefix = folder ? `${checkedKey(folder)}/` : '';
    let next: string | undefined;
    do {
      const page = await bucket.listObjectsPaged('/', prefix, PAGE_SIZE, next);
      if (!page?.objects) throw noBucket();
      for (const { Key, Size } of page.objects) {
        if (isStorageKey(Key)) yield { key: Key, size: Size };
      }
      next = page.nextContinuationToken;
    } while (next);
  }

  return {
    put,
    putStream,
    read,
    list,
    async get(key) {
      const stream = await read(key);
      return stream && buffer(stream);
    },
    size: async (key) => unlessMissing(bucket.getContentLength(checkedKey(key))),
    async remove(key) {
      for await (const file of list(checkedKey(key)))
        await unlessMissing(bucket.deleteObject(file.key));
      await unlessMissing(bucket.deleteObject(key));
    },
    async check() {
      if (!(await bucket.bucketExists())) throw noBucket();
    },
  };
}
