import { createHash, type Hash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { errorCode } from '../platform/errors';
import { BackupError, CHECKSUM_ENTRY } from './format';

export interface Entry {
  name: string;
  size: number;
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Most of a backup is pictures, which no effort shrinks. */
const COMPRESSION_LEVEL = 4;
const OWNER_ONLY = 0o600;
const CHECKSUM_LENGTH = 64;

export const damaged = (reason: string): BackupError =>
  new BackupError(`This is not a whole Brushwork backup: ${reason}.`);

export function jsonEntry(name: string, json: string): Entry {
  const bytes = Buffer.from(json);
  return { name, size: bytes.length, body: [bytes] };
}

export const textOf = ({ body }: Entry): Promise<string> => text(Readable.from(body));

async function* hashed({ name, size, body }: Entry, hash: Hash): AsyncGenerator<Uint8Array> {
  hash.update(`${name}\0${size}\0`);
  for await (const chunk of body) {
    hash.update(chunk);
    yield chunk;
  }
}

export type AddEntry = (entry: Entry) => Promise<void>;

/** Writes the entries that work adds, and their checksum, to a new file that only its owner can read. */
export async function writeArchive<Result>(
  path: string,
  work: (add: AddEntry) => Promise<Result>,
): Promise<Result> {
  const archive = tar.pack();
  const hash = createHash('sha256');

  async function fill(): Promise<Result> {
    try {
      const result = await work(async (entry) => {
        const { name, size } = entry;
        await pipeline(hashed(entry, hash), archive.entry({ name, size, mode: OWNER_ONLY }));
      });
      archive.entry({ name: CHECKSUM_ENTRY, mode: OWNER_ONLY }, hash.digest('hex'));
      archive.finalize();
      return result;
    } catch (error) {
      archive.destroy();
      throw error;
    }
  }

  const file = createWriteStream(path, { flags: 'wx', mode: OWNER_ONLY, flush: true });
  const [written, filled] = await Promise.allSettled([
    pipeline(archive, createGzip({ level: COMPRESSION_LEVEL }), file),
    fill(),
  ]);
  // Either side's failure ends the other. If the disk failed, it was first.
  if (written.status === 'rejected' && 'syscall' in written.reason) throw written.reason;
  if (filled.status === 'rejected') throw filled.reason;
  if (written.status === 'rejected') throw written.reason;
  return filled.value;
}

function explained(error: unknown, path: string): unknown {
  if (error instanceof BackupError) return error;
  return error instanceof Error && 'syscall' in error
    ? new BackupError(`${path} can't be read (${errorCode(error)}).`)
    : damaged('it is cut off, damaged or some other kind of file');
}

/** The entries of an archive, each to be read to its end. It throws unless the checksum is right. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const archive = tar.extract();
  const hash = createHash('sha256');
  let failure: unknown;
  const unpacked = pipeline(createReadStream(path), createGunzip(), archive).catch(
    (error: unknown) => {
      failure = error;
    },
  );

  async function* bytesOf(source: AsyncIterable<unknown>): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of source) if (chunk instanceof Uint8Array) yield chunk;
    } catch (error) {
      throw explained(error, path);
    }
  }

  let isSealed = false;
  try {
    for await (const source of archive) {
      const { name, size, type } = source.header;
      if (isSealed || type !== 'file') throw damaged('it holds something that no backup does');
      const entry = { name, size, body: bytesOf(source) };
      if (name === CHECKSUM_ENTRY) {
        isSealed = size === CHECKSUM_LENGTH && (await textOf(entry)) === hash.digest('hex');
        if (!isSealed) throw damaged('its checksum does not match');
      } else {
        yield { name, size, body: hashed(entry, hash) };
      }
    }
    await unpacked;
    if (failure) throw failure;
  } catch (error) {
    throw explained(error, path);
  } finally {
    archive.destroy();
  }
  if (!isSealed) throw damaged('it ends before its checksum');
}
