import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredFile {
  key: string;
  size: number;
}

/**
 * Where uploads, paintings and builds are kept. Keys are paths with forward slashes.
 * A reader sees the whole of a file or none of it.
 */
export interface FileStore {
  /** Resolves once the bytes are safe. */
  put: (key: string, bytes: Uint8Array) => Promise<void>;
  /**
   * The same for a file too large for memory, and resolves to its size. If the source throws,
   * nothing is stored and its error is passed on.
   */
  putStream: (key: string, source: AsyncIterable<Uint8Array>) => Promise<number>;
  get: (key: string) => Promise<Buffer | undefined>;
  /** The caller reads the stream to its end, or destroys it. A range lies inside the file. */
  read: (key: string, range?: ByteRange) => Promise<Readable | undefined>;
  size: (key: string) => Promise<number | undefined>;
  /** The files below a folder, or all files, in no particular order. */
  list: (folder?: string) => AsyncIterable<StoredFile>;
  /** Removes the file with this key, and all files below it. */
  remove: (key: string) => Promise<void>;
  /** Rejects if the store can't be reached. */
  check: () => Promise<void>;
}

/** No part may start with a dot, so a key can't lead out of the store. */
export function isStorageKey(key: string): boolean {
  return key.split('/').every((part) => /^[\w@~-][\w@~.-]*$/.test(part));
}

export function checkedKey(key: string): string {
  if (!isStorageKey(key)) throw new Error(`Not a valid storage key: ${key}`);
  return key;
}

let current: FileStore | undefined;

export function setFileStore(opened: FileStore): void {
  current = opened;
}

export function fileStore(): FileStore {
  if (!current) throw new Error('The file store is not open.');
  return current;
}
