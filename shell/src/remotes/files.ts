/** A script or stylesheet at its full address. */
export interface RemoteFile {
  url: string;
  integrity: string;
}

/** Fetches a module's files beside the entry, and not in a second round after it. */
export function preload(files: readonly RemoteFile[]): void {
  const linked = new Set([...document.querySelectorAll('link')].map((link) => link.href));
  for (const { url, integrity } of files.filter((file) => !linked.has(file.url))) {
    const link = document.createElement('link');
    const as = url.endsWith('.css') ? 'style' : 'script';
    Object.assign(link, { rel: 'preload', as, href: url, integrity, crossOrigin: 'anonymous' });
    document.head.append(link);
  }
}

async function isAltered({ url, integrity }: RemoteFile, signal: AbortSignal): Promise<boolean> {
  const { ok, headers } = await fetch(url, { signal });
  if (!ok || !/javascript|css/.test(headers.get('content-type') ?? '')) return false;
  return fetch(url, { signal, integrity }).then(
    () => false,
    () => !signal.aborted,
  );
}

/**
 * A browser reports a wrong hash just as it does a missing file. This tells them apart after a
 * failure, by finding a file that can be fetched, but not with its hash.
 */
export async function findAlteredFile(
  files: readonly RemoteFile[],
  signal: AbortSignal,
): Promise<RemoteFile | undefined> {
  const verdicts = await Promise.all(
    files.map((file) => isAltered(file, signal).catch(() => false)),
  );
  return files[verdicts.indexOf(true)];
}
