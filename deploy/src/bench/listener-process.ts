import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

export interface Listening {
  address: URL;
  pid: number;
}

async function announcedAddress(output: Readable): Promise<string | undefined> {
  for await (const line of createInterface(output)) {
    const ready = /^\w+ is ready at (\S+)/.exec(line);
    if (ready) return ready[1];
  }
  return undefined;
}

/** Runs a Node program that prints "<Name> is ready at <address>", for as long as the work takes. */
export async function withListener<Result>(
  nodeArguments: string[],
  env: Record<string, string>,
  work: (server: Listening) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, nodeArguments, {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  // An interruption fails the work in place of ending this process, so the database is dropped.
  const stop = (): boolean => server.kill();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    const address = await announcedAddress(server.stdout);
    if (!address || !server.pid) throw new Error('The server did not start.');
    // Its log is dropped unread. Left in the pipe, it would hold the server up.
    server.stdout.removeAllListeners('data').resume();
    return await work({ address: new URL(address), pid: server.pid });
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    stop();
    await ended;
  }
}
