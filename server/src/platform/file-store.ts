import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode } from './errors';

/** Where uploads, paintings and builds are kept. Keys are paths with forward slashes. */
export interface FileStore {
  /** Resolves once the bytes are safe. A reader sees the whole file or none of it. */
  put: (key: string, bytes: Uint8Array) => Promise<void>;
  get: (key: string) => Promise<Buffer | undefined>;
  /** Removes the file with this key, and all files below it. */
  remove: (key: string) => Promise<void>;
}

export function diskStore(root: string): FileStore {
  function pathOf(key: string): string {
    const parts = key.split('/');
    if (parts.some((part) => !/^[\w@~-][\w@~.-]*$/.test(part))) {
      throw new Error(`Not a valid storage key: ${key}`);
    }
    return join(root, ...parts);
  }

  return {
    async put(key, bytes) {
      const path = pathOf(key);
      const draft = `${path}.${randomUUID()}.part`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(draft, bytes, { flush: true });
      await rename(draft, path);
    },

    async get(key) {
      try {
        return await readFile(pathOf(key));
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return undefined;
        throw error;
      }
    },

    remove: (key) => rm(pathOf(key), { recursive: true, force: true }),
  };
}

let current: FileStore | undefined;

export function setFileStore(opened: FileStore): void {
  current = opened;
}

export function fileStore(): FileStore {
  if (!current) throw new Error('The file store is not open.');
  return current;
}
