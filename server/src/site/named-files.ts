import type { BootData } from '@brushwork/contracts/boot';
import type { NamedFile } from '@brushwork/contracts/remote';
import type { EarlyFile } from './html';

/** An answer may hold an address that a user typed, so only the site's own files are fetched. */
const OWN_FILE = /^\/api\/[\w-]+(\/[\w-]+)*(\?[\w=&-]*)?$/;

function fieldOf(answer: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], answer);
}

/** The addresses of a route's `preload` files. One that its answer does not name is left out. */
export function namedFiles(
  wanted: readonly NamedFile[],
  responses: BootData['responses'],
): EarlyFile[] {
  return wanted.flatMap(({ call, field, as }) => {
    const url = fieldOf(responses[call], field);
    return typeof url === 'string' && OWN_FILE.test(url) ? [{ url, as }] : [];
  });
}
