import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { filePath } from '@brushwork/contracts/api/build-manifest';
import { BUILD_LIMITS } from '@brushwork/contracts/builds';
import tar from 'tar-stream';
import { errorCode, invalid, Refusal } from '../platform/errors';
import type { BuildFiles } from './verify-build';

/** Each file may come with two compressed copies, and there are folders and the manifest. */
const MAX_ENTRIES = 4 * BUILD_LIMITS.files;

const megabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

async function receive(upload: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection must outlive a refusal, or the sender would never read it.
  for await (const chunk of upload.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > BUILD_LIMITS.archiveBytes) break;
    chunks.push(chunk);
  }
  if (size <= BUILD_LIMITS.archiveBytes) return Buffer.concat(chunks);
  upload.resume();
  throw new Refusal(413, `The archive is larger than ${megabytes(BUILD_LIMITS.archiveBytes)}.`);
}

async function unpack(archive: Buffer): Promise<BuildFiles> {
  const entries = tar.extract();
  entries.end(await promisify(gunzip)(archive, { maxOutputLength: BUILD_LIMITS.unpackedBytes }));

  const files: BuildFiles = new Map();
  let count = 0;
  for await (const entry of entries) {
    count += 1;
    if (count > MAX_ENTRIES) throw invalid(`The archive has more than ${MAX_ENTRIES} entries.`);
    const { name, type } = entry.header;
    if (type === 'directory') {
      entry.resume();
      continue;
    }
    const path = name.replace(/^\.\//, '');
    if (type !== 'file' || !filePath.safeParse(path).success) {
      const shown = JSON.stringify(name.slice(0, 200));
      throw invalid(`The archive's entry ${shown} is not a plain file inside the build's folder.`);
    }
    files.set(path, await buffer(entry));
  }
  return files;
}

/** Reads a tar.gz into memory. No name in it ever reaches the file system. */
export async function readArchive(upload: Readable): Promise<BuildFiles> {
  try {
    return await unpack(await receive(upload));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') {
      const limit = megabytes(BUILD_LIMITS.unpackedBytes);
      throw new Refusal(413, `The archive unpacks to more than ${limit}.`);
    }
    throw invalid('The archive is not a whole tar.gz file.');
  }
}
