import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, readdir, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { runSql } from './database';

/** Debian keeps each version's server programs here, off the PATH. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65_534;
const POLL_MS = 100;

async function programsFolder(): Promise<string> {
  const versions = await readdir(DEBIAN_VERSIONS).catch(() => []);
  const folder = [
    ...(process.env.PATH?.split(delimiter) ?? []),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((it) => join(DEBIAN_VERSIONS, it, 'bin')),
  ].find((it) => existsSync(join(it, 'initdb')) && existsSync(join(it, 'postgres')));
  if (folder) return folder;
  throw new Error(
    'The benchmarks need PostgreSQL 15 or later. Either install it, with `initdb` and `postgres` ' +
      'on the PATH, or set DATABASE_URL to a server, with a role that may create databases.',
  );
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const answers = (url: string): Promise<boolean> =>
  runSql(url, 'select 1').then(Boolean, () => false);

/** Lends a new PostgreSQL server with its default settings, so every commit waits for the disk. */
export async function withTemporaryPostgres<Result>(
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const programs = await programsFolder();
  const cwd = await mkdtemp(join(tmpdir(), 'brushwork-postgres-'));
  try {
    // PostgreSQL refuses to run as root.
    const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
    if (owner) await chown(cwd, owner.uid, owner.gid);
    const options = { cwd, env: { LC_ALL: 'C' }, ...owner };
    const setUp = '-D data -U postgres -A trust -E UTF8 --locale C.UTF-8 --no-sync';
    await promisify(execFile)(join(programs, 'initdb'), setUp.split(' '), options);

    const port = await freePort();
    const flags = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
    const server = spawn(join(programs, 'postgres'), flags.split(' '), {
      ...options,
      stdio: 'ignore',
    });
    const ended = once(server, 'close');
    // An interruption fails the work in place of ending this process, so the folder is removed.
    const stop = (): boolean => server.kill('SIGQUIT');
    process.once('SIGINT', stop).once('SIGTERM', stop);
    try {
      const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
      while (!(await answers(url))) {
        if ((server.exitCode ?? server.signalCode) !== null) {
          throw new Error(`The PostgreSQL in ${programs} did not start.`);
        }
        await setTimeout(POLL_MS);
      }
      return await work(url);
    } finally {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      stop();
      await ended;
    }
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
