// `npm run unused` lists the files, exports and packages that nothing reaches from these entry points.

import { join } from 'node:path';
import type { KnipConfig, WorkspaceProjectConfig } from 'knip';
import type { RemoteDeclaration } from './contracts/src/remote';
import { remoteNames } from './scripts/checkout.js';
import { readDeclaration } from './shared/src/build/read-declaration';

/** A remote's code is reached only through the modules that its declaration names. */
async function remoteWorkspace(name: string): Promise<[string, WorkspaceProjectConfig]> {
  const file = join(import.meta.dirname, 'remotes', name, 'remote.config.ts');
  const { routes, slots = {} } = await readDeclaration<RemoteDeclaration>(file);
  const modules = [...routes.map(({ module }) => module), ...Object.values(slots)];
  return [`remotes/${name}`, { entry: ['remote.config.ts', ...modules] }];
}

/** A style sheet's imports and fonts, written as the imports that knip follows. */
function styleImports(css: string): string {
  const targets = css.matchAll(/(?:@import |url\(|from )"([.@][^"]+)"/g);
  return [...targets].map(([, target]) => `import '${target}';`).join('\n');
}

export default async (): Promise<KnipConfig> => ({
  compilers: { css: styleImports },
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreIssues: {
    // The host contract: remotes built elsewhere may use any of these.
    'shared/src/platform/index.ts': ['exports', 'types'],
    // Imported by what the JSX compiler writes.
    'shared/src/build/jsx-dev-runtime.ts': ['exports'],
  },
  // Programs of the machine, which the SAML tests run.
  ignoreBinaries: ['openssl', 'php'],
  workspaces: {
    '.': {
      entry: ['scripts/*.js'],
      // `cypress/` is an npm project of its own.
      project: ['scripts/**', '*.{ts,css}'],
    },
    // These two are libraries, but private: an export counts only if another file imports it.
    contracts: { includeEntryExports: true },
    shared: { entry: ['src/build/jsx-dev-runtime.ts'], includeEntryExports: true },
    shell: {
      entry: [
        'shell.config.ts',
        'src/main.tsx',
        'service-worker/main.ts',
        'src/screens/*/routes.tsx',
      ],
    },
    ...Object.fromEntries(await Promise.all(remoteNames().map(remoteWorkspace))),
    server: {
      entry: [
        'src/main.ts',
        'src/**/*-process.ts',
        'test/serve.ts',
        'test/cluster/{vitest.config,*.scenario}.ts',
        'tools/{*,*/generate}.ts',
      ],
    },
    deploy: {
      entry: [
        'src/*/main.ts',
        'src/bench/load/bare/server.ts',
        'src/build/build-{browser,server}.ts',
        'src/bench/browser/in-page/*.ts',
        'install-test/{vitest.config,*.install}.ts',
        'offline-test/{vitest.config,*.offline}.ts',
      ],
    },
  },
});
