import { randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import type { FileStore } from '../src/platform/file-store';

const MEGABYTE = 1024 * 1024;

/** What every kind of file store must do. */
export function testFileStore(store: () => FileStore) {
  async function listed(folder?: string) {
    const files = [];
    for await (const file of store().list(folder)) files.push(file);
    return files.sort((a, b) => a.key.localeCompare(b.key));
  }

  test('a file is read whole or in part, and a missing one is undefined', async () => {
    const key = `${randomUUID()}/a@b~c.txt`;
    const reads = () => Promise.all([store().get(key), store().size(key)]);
    expect([...(await reads()), await store().read(key)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);

    await store().put(key, Buffer.from('0123456789'));
    expect(await reads()).toEqual([Buffer.from('0123456789'), 10]);
    expect(await text(await store().read(key, { start: 2, end: 4 }))).toBe('234');
    expect(await text(await store().read(key, { start: 0, end: 0 }))).toBe('0');
  });

  test.for([0, 70_000, 8 * MEGABYTE, 17 * MEGABYTE])(
    'a stream of %i bytes is kept',
    async (size) => {
      const key = randomUUID();
      const bytes = randomBytes(size);
      const chunks = [bytes.subarray(0, 1000), bytes.subarray(1000)];
      expect(await store().putStream(key, Readable.from(chunks))).toBe(size);
      expect((await store().get(key)).equals(bytes)).toBe(true);
    },
  );

  test('a stream that fails leaves what was there, and passes on its own error', async () => {
    const folder = randomUUID();
    const failure = new Error('Too large');
    async function* failing() {
      yield Buffer.alloc(9 * MEGABYTE);
      throw failure;
    }
    await store().put(`${folder}/video`, Buffer.from('old'));
    await expect(store().putStream(`${folder}/video`, failing())).rejects.toBe(failure);
    expect(await listed(folder)).toEqual([{ key: `${folder}/video`, size: 3 }]);
  });

  test('a folder is listed and removed without its namesakes', async () => {
    const top = randomUUID();
    const keys = [`${top}/a/1`, `${top}/a/deep/2`, `${top}/ab`];
    for (const key of keys) await store().put(key, Buffer.from('x'));
    const keysIn = async (folder?: string) => (await listed(folder)).map(({ key }) => key);

    expect(await keysIn(`${top}/a`)).toEqual(keys.slice(0, 2));
    expect(await keysIn()).toEqual(expect.arrayContaining(keys));
    await store().remove(`${top}/a`);
    expect(await keysIn(top)).toEqual([`${top}/ab`]);
    await store().remove(`${top}/ab`);
    await store().remove(`${top}/never`);
    expect(await keysIn(top)).toEqual([]);
  });

  test.for(['', '../out', 'a/../b', '/a', 'a?b'])('"%s" is not a key', async (key) => {
    await expect(store().put(key, Buffer.from('x'))).rejects.toThrow('Not a valid storage key');
    await expect(store().remove(key)).rejects.toThrow('Not a valid storage key');
  });
}
