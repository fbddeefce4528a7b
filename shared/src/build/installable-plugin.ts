import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { APP_ICON_SIZES, appIconFile, SERVICE_WORKER_FILE } from '@brushwork/contracts/offline';
import { type RspackPluginInstance, rspack } from '@rspack/core';
import { build } from 'esbuild';
import sharp from 'sharp';

/** Apart from Rspack, which would put the federation runtime into any entry of the shell. */
async function bundleWorker(root: string): Promise<Buffer> {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'service-worker/main.ts')],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

async function drawIcon(root: string, size: number): Promise<Buffer> {
  const drawing = await readFile(join(root, 'src/app-icon.svg'));
  return sharp(drawing).resize(size).png({ palette: true }).toBuffer();
}

/** Adds what a phone needs to install the site: the service worker, and the home screen's icons. */
export function installablePlugin(root: string): RspackPluginInstance {
  const tap = { name: 'installable', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL };
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(tap.name, (compilation) => {
        const emit = (path: string, bytes: Buffer): void =>
          compilation.emitAsset(path, new rspack.sources.RawSource(bytes));
        compilation.hooks.processAssets.tapPromise(tap, async () => {
          emit(SERVICE_WORKER_FILE, await bundleWorker(root));
          for (const size of APP_ICON_SIZES) emit(appIconFile(size), await drawIcon(root, size));
        });
      });
    },
  };
}
