import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import tar from 'tar-stream';

/** A build's folder as a tar.gz. */
export async function pack(folder: string): Promise<Buffer> {
  const archive = tar.pack();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    archive.entry({ name: relative(folder, file).replaceAll(sep, '/') }, await readFile(file));
  }
  archive.finalize();
  return buffer(archive.pipe(createGzip()));
}
