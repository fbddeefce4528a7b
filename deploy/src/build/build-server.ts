import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import packageFile from '../../../package.json';
import { CHECKOUT } from './workspaces';

/** Workspaces are inlined. Other packages are loaded at run time, since some are native. */
const externalPackages: Plugin = {
  name: 'external-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      if (kind === 'entry-point' || path.startsWith('@brushwork/')) return undefined;
      const [name = path] = /^(@[^/]+\/)?[^/]+/.exec(path) ?? [];
      if (isBuiltin(path) || name in packageFile.dependencies) return { external: true };
      return {
        errors: [{ text: `An installed site would lack ${name}: add it to dependencies.` }],
      };
    });
  },
};

await build({
  absWorkingDir: join(CHECKOUT, 'server'),
  entryPoints: {
    server: 'src/main.ts',
    remotes: '../deploy/src/remotes/main.ts',
    'paint-process': 'src/paintings/paint-process.ts',
    'sandbox-process': 'src/reports/sql/sandbox-process.ts',
  },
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
