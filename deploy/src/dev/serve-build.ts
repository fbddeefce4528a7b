import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { remoteConfig, shellConfig } from '@brushwork/shared/build';
import { rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { isShell } from '../build/workspaces';

export interface ServedBuild {
  /** The address of its folder. */
  address: string;
  stop: () => Promise<void>;
}

/** Pages of any promotion may load the files. Pages of other sites may not. */
const LOCAL_ORIGIN = /^http:\/\/([a-z0-9-]+\.)?localhost(:\d+)?$/;

/** The dev server refuses plain requests from other sites, which is how `<img>` asks. */
function allowPictures({ headers }: IncomingMessage, _response: unknown, next: () => void): void {
  if (headers['sec-fetch-dest'] === 'image') delete headers['sec-fetch-mode'];
  next();
}

/** Chosen before the server starts, since its port is compiled into the hot reload client. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Serves a development build of the shell or a remote from memory, on a free port. */
export async function serveBuild(root: string, isWatched: boolean): Promise<ServedBuild> {
  const configure = isShell(root) ? shellConfig : remoteConfig;
  const config = await configure({ root, outDir: join(root, 'dist'), mode: 'development' });
  const compiler = rspack({
    ...config,
    stats: 'errors-warnings',
    infrastructureLogging: { level: 'warn' },
    ...(!isWatched && { watchOptions: { ignored: /./ } }),
  });
  const port = await freePort();
  const server = new RspackDevServer(
    {
      host: '127.0.0.1',
      port,
      static: false,
      hot: true,
      setupExitSignals: false,
      allowedHosts: ['.localhost'],
      headers: ({ headers: { origin = '' } }) => ({
        'cache-control': 'no-store',
        ...(LOCAL_ORIGIN.test(origin) && { 'access-control-allow-origin': origin }),
      }),
      setupMiddlewares: (middlewares) => [allowPictures, ...middlewares],
      client: { logging: 'warn', overlay: { errors: true, warnings: false, runtimeErrors: false } },
    },
    compiler,
  );
  await server.start();
  return { address: `http://127.0.0.1:${port}/`, stop: () => server.stop() };
}
