import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export interface ServerPlace {
  buildDir: string;
  dataDir: string;
  databaseUrl: string;
}

/** Runs the production bundle as a demo on a free port, for as long as the work takes. */
export async function withServer<Result>(
  { buildDir, dataDir, databaseUrl }: ServerPlace,
  work: (server: { address: URL; pid: number }) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, [join(buildDir, 'server.js'), 'demo'], {
    // No other setting is passed on, so a real site's mail server or storage is never used.
    env: { PORT: '0', DATA_DIR: dataDir, DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  // An interruption fails the work in place of ending this process, so the database is dropped.
  const stop = (): boolean => server.kill();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    const address = await new Promise<string | undefined>((resolve) => {
      createInterface(server.stdout)
        .on('line', (line) => {
          const ready = /^Brushwork is ready at (\S+)/.exec(line);
          if (ready) resolve(ready[1]);
        })
        .on('close', () => resolve(undefined));
    });
    if (!address || !server.pid) throw new Error('The server did not start.');
    return await work({ address: new URL(address), pid: server.pid });
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    stop();
    await ended;
  }
}
