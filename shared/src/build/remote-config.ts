import { join, posix } from 'node:path';
import type { RemoteManifest } from '@brushwork/contracts/manifest';
import {
  type ExposedModule,
  HOST_CONTRACT,
  type RemoteDeclaration,
} from '@brushwork/contracts/remote';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import type { Configuration } from '@rspack/core';
import { containerName } from '../platform/federation';
import { baseConfig, type ConfigOptions } from './base-config';
import { forbidPackagesPlugin } from './forbid-packages-plugin';
import { type BuildOutput, manifestPlugin } from './manifest-plugin';
import { readDeclaration } from './read-declaration';
import { consumedModules, SHELL_ONLY_PACKAGES } from './shared-modules';

/** `./src/home/routes.tsx` is exposed as `home-routes`. */
function exposeName(module: string): string {
  return posix
    .normalize(module)
    .replace(/^src\/|\.tsx?$/g, '')
    .replace(/\W/g, '-');
}

function exposesOf(remote: RemoteDeclaration): Record<string, { import: string; name: string }> {
  const modules = [
    ...remote.routes.map(({ module }) => module),
    ...Object.values(remote.slots ?? {}),
  ];
  return Object.fromEntries(
    modules.map((module) => {
      const name = exposeName(module);
      return [`./${name}`, { import: `./${posix.normalize(module)}`, name }];
    }),
  );
}

function describeRemote(remote: RemoteDeclaration, output: BuildOutput): RemoteManifest {
  const exposed = (module: string): ExposedModule => {
    const expose = exposeName(module);
    return { expose, files: output.filesOf(expose) };
  };
  const entry = output.files.find(({ path }) => /^remote-entry\.(\w+\.)?js$/.test(path));
  if (!entry) throw new Error(`The build of ${remote.name} has no entry script.`);
  const bootCalls = remote.routes.flatMap((route) => route.data ?? []);
  return {
    kind: 'remote',
    name: remote.name,
    host_contract: HOST_CONTRACT,
    entry: entry.path,
    hosts: [...(remote.hosts ?? ['promotion', 'dashboard'])],
    offline: remote.offline,
    routes: remote.routes.map(({ module, ...route }) => ({ ...route, ...exposed(module) })),
    menu: [...(remote.menu ?? [])],
    slots: Object.fromEntries(
      Object.entries(remote.slots ?? {}).map(([slot, module]) => [slot, exposed(module)]),
    ),
    landings: [...(remote.landings ?? [])],
    gates: [...(remote.gates ?? [])],
    operations: [...new Set([...output.operations, ...bootCalls])].sort(),
    files: output.files,
  };
}

/** The whole Rspack configuration of a remote, from its `remote.config.ts`. */
export async function remoteConfig(options: ConfigOptions): Promise<Configuration> {
  const remote = await readDeclaration<RemoteDeclaration>(join(options.root, 'remote.config.ts'));
  const config = baseConfig(remote.name, options, [
    new ModuleFederationPlugin({
      name: containerName(remote.name),
      filename:
        options.mode === 'development' ? 'remote-entry.js' : 'remote-entry.[contenthash:10].js',
      exposes: exposesOf(remote),
      shared: consumedModules(options.mode),
      shareStrategy: 'loaded-first',
      dts: false,
      manifest: false,
      experiments: {
        // The shell carries the federation runtime for everybody, which halves each entry.
        externalRuntime: true,
        optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
      },
    }),
    forbidPackagesPlugin(SHELL_ONLY_PACKAGES, 'Use @brushwork/shared/platform.'),
    manifestPlugin((output) => describeRemote(remote, output)),
  ]);
  return { ...config, entry: {} };
}
