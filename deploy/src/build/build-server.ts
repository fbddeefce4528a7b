import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { CHECKOUT } from './workspaces';

/** Workspaces are inlined. Other packages are loaded at run time, since some are native. */
const externalPackages: Plugin = {
  name: 'external-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@brushwork/') ? undefined : { external: true },
    );
  },
};

await build({
  absWorkingDir: join(CHECKOUT, 'server'),
  entryPoints: { server: 'src/main.ts', 'paint-process': 'src/paintings/paint-process.ts' },
  outdir: process.argv[2],
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  plugins: [externalPackages],
  logLevel: 'warning',
}).catch(() => {
  // esbuild has printed the errors.
  process.exitCode = 1;
});
