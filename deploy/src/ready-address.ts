import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

/**
 * Reads a starting server's output until it says where it is ready, and goes on draining it.
 * Undefined if the output ends first.
 */
export function readyAddress(
  output: Readable,
  onLine?: (line: string) => void,
): Promise<URL | undefined> {
  return new Promise((resolve) => {
    createInterface(output)
      .on('line', (line) => {
        onLine?.(line);
        const [, address] = /Brushwork is ready at ([^\s"]+)/.exec(line) ?? [];
        if (address) resolve(new URL(address));
      })
      .on('close', () => resolve(undefined));
  });
}
