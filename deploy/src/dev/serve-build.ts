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
  const server = new RspackDevServer(
    {
      host: '127.0.0.1',
      port: 0,
      static: false,
      hot: true,
      setupExitSignals: false,
      allowedHosts: ['.localhost'],
      headers: ({ headers: { origin = '' } }) => ({
        'cache-control': 'no-store',
        ...(LOCAL_ORIGIN.test(origin) && { 'access-control-allow-origin': origin }),
      }),
      client: { logging: 'warn', overlay: { errors: true, warnings: false, runtimeErrors: false } },
    },
    compiler,
  );
  await server.start();
  const bound = server.server?.address();
  if (!bound || typeof bound === 'string') throw new Error(`${root} has no dev server.`);
  return { address: `http://127.0.0.1:${bound.port}/`, stop: () => server.stop() };
}
