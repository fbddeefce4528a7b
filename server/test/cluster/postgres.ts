import { execFile } from 'node:child_process';
import { chown, mkdir } from 'node:fs/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort, Service } from './service';

const NOBODY = 65_534;

export async function createPostgres(programs: { initdb: string; postgres: string }, cwd: string) {
  await mkdir(cwd);
  // PostgreSQL refuses to run as root.
  const owner = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) await chown(cwd, owner.uid, owner.gid);
  const setUp = '-D data -U postgres -A trust -E UTF8 --locale C.UTF-8 --no-sync';
  await promisify(execFile)(programs.initdb, setUp.split(' '), { cwd, env: {}, ...owner });

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;

  async function query(text: string) {
    const client = new pg.Client(url).on('error', () => {});
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  const flags = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off`;
  const service = new Service([programs.postgres, ...flags.split(' ')], { cwd, ...owner }, () =>
    query('select 1'),
  );

  /** Stops its processes in their tracks, with their connections left open, while work runs. */
  async function whileFrozen(work: () => Promise<unknown>) {
    const others = await query('select pid from pg_stat_activity where pid <> pg_backend_pid()');
    const signalAll = (signal: NodeJS.Signals) => {
      for (const { pid } of [service.process, ...others]) {
        try {
          process.kill(pid, signal);
        } catch {
          // That session has just ended.
        }
      }
    };
    signalAll('SIGSTOP');
    await work().finally(() => signalAll('SIGCONT'));
  }

  return {
    url,
    query,
    whileFrozen,
    start: () => service.start(),
    /** Without a checkpoint, so that the next start has to recover. */
    crash: () => service.stop('SIGQUIT'),
  };
}
