import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  name: string;
  read: () => Promise<Buffer>;
}

/** Reads each entry when its turn comes, so one at a time is in memory. Pictures won't shrink. */
export function streamZip(entries: readonly ZipEntry[]): Readable {
  const zip = new ZipFile();
  const body = zip.outputStream.pipe(new PassThrough());
  zip.on('error', (error: Error) => body.destroy(error));
  for (const { name, read } of entries) {
    zip.addReadStreamLazy(name, { compress: name.endsWith('.json') }, (provide) => {
      read().then(
        (bytes) => provide(null, Readable.from(bytes)),
        (error: Error) => body.destroy(error),
      );
    });
  }
  zip.end();
  return body;
}
