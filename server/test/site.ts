import { afterAll, beforeAll, inject } from 'vitest';
import type { Config } from '../src/platform/config';
import { type RunningServer, startServer } from '../src/start-server';
import { configFor, createStorage, removeStorage, type Storage } from './storage';

let running: RunningServer | undefined;

export function site(): RunningServer {
  if (!running) throw new Error('Call useSite() at the top of the test file.');
  return running;
}

/** Gives a test file the real server, on a real database of its own. */
export function useSite(
  settings: () => Partial<Config> | Promise<Partial<Config>> = () => ({}),
): void {
  let storage: Storage;

  beforeAll(async () => {
    storage = await createStorage(inject('template'));
    running = await startServer({ ...configFor(storage), ...(await settings()) });
  });

  afterAll(async () => {
    await running?.stop();
    await removeStorage(storage);
  });
}
