import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode } from '../errors';
import { checkedKey, type FileStore, isStorageKey, type StoredFile } from '../file-store';

function unlessMissing<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  });
}

/** Keeps files in a folder, which suits a site with one node. */
export function diskStore(root: string): FileStore {
  const pathOf = (key: string): string => join(root, ...checkedKey(key).split('/'));

  async function write(key: string, data: Uint8Array | AsyncIterable<Uint8Array>): Promise<number> {
    const path = pathOf(key);
    // A name that no key can have, so that a half-written file is never read or listed.
    const draft = join(dirname(path), `.${randomUUID()}.part`);
    await mkdir(dirname(path), { recursive: true });
    try {
      await writeFile(draft, data, { flush: true });
      const written = await stat(draft);
      await rename(draft, path);
      return written.size;
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  }

  async function size(key: string): Promise<number | undefined> {
    const found = await unlessMissing(stat(pathOf(key)));
    return found?.isFile() ? found.size : undefined;
  }

  async function* list(folder?: string): AsyncIterable<StoredFile> {
    const path = folder ? pathOf(folder) : root;
    for (const entry of (await unlessMissing(readdir(path, { withFileTypes: true }))) ?? []) {
      const key = folder ? `${folder}/${entry.name}` : entry.name;
      if (!isStorageKey(key)) continue;
      const bytes = await size(key);
      if (bytes !== undefined) yield { key, size: bytes };
      else if (entry.isDirectory()) yield* list(key);
    }
  }

  return {
    async put(key, bytes) {
      await write(key, bytes);
    },
    putStream: write,
    get: async (key) => unlessMissing(readFile(pathOf(key))),
    read: async (key, range) => (await unlessMissing(open(pathOf(key))))?.createReadStream(range),
    size,
    list,
    remove: async (key) => rm(pathOf(key), { recursive: true, force: true }),
    async check() {
      await mkdir(root, { recursive: true });
    },
  };
}
