import { createHash } from 'node:crypto';

/** The browser's own `crypto.subtle` exists on secure origins only. */
export const digestTasks = {
  digest: ({ algorithm, base64 }: { algorithm: string; base64: string }): string =>
    createHash(algorithm).update(base64, 'base64').digest('base64'),
};
