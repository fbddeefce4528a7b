import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode, StartupError } from './errors';

function socketName(folder: string): string {
  const name = `brushwork-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return join(tmpdir(), `${name}.sock`);
}

async function listen(name: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(name), 'listening');
    return server;
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/** Where the socket is a file, a killed process leaves the file behind with nobody listening. */
async function takeOverIfStale(name: string): Promise<Server | undefined> {
  if (!name.endsWith('.sock')) return undefined;
  const probe = connect(name);
  try {
    await once(probe, 'connect');
    return undefined;
  } catch {
    await rm(name, { force: true });
    return listen(name);
  } finally {
    probe.destroy();
  }
}

/**
 * Makes a data folder, keeps other processes out of it, and returns the function that lets them in
 * again. The lock is a listening socket, not a file with a process id: the system frees it when its
 * holder dies, however that happens.
 */
export async function claimDataFolder(folder: string): Promise<() => void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new StartupError(`The data folder ${folder} can't be made (${errorCode(error)}).`);
  });
  const name = socketName(await realpath(folder));
  const server = (await listen(name)) ?? (await takeOverIfStale(name));
  if (!server) {
    throw new StartupError(
      `Another Brushwork process is using the data folder ${folder}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  return () => server.close();
}
