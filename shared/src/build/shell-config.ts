import { join } from 'node:path';
import type { ShellManifest } from '@brushwork/contracts/manifest';
import { HOST_CONTRACT } from '@brushwork/contracts/remote';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import type { Configuration } from '@rspack/core';
import { containerName } from '../platform/federation';
import { baseConfig, type ConfigOptions } from './base-config';
import { installablePlugin } from './installable-plugin';
import { type BuildOutput, manifestPlugin } from './manifest-plugin';
import { readDeclaration } from './read-declaration';
import { providedModules } from './shared-modules';

/** The part of `shell.config.ts` that the build reads. */
interface ShellScreens {
  screens: readonly { prefix: string; folder: string }[];
}

/** Other alphabets and italics load only on a page that uses them. */
const FIRST_FONTS = /-latin-(?!ext)\w+-normal\.\w+\.woff2$/;

function describeShell({ screens }: ShellScreens, output: BuildOutput): ShellManifest {
  const icon = output.files.find(({ path }) => path.startsWith('icon.'));
  if (!icon) throw new Error('The build of the shell has no icon.');
  return {
    kind: 'shell',
    name: 'shell',
    host_contract: HOST_CONTRACT,
    initial: output.filesOf('main'),
    preload: output.files.filter(({ path }) => FIRST_FONTS.test(path)),
    icon: icon.path,
    routes: screens.map(({ prefix, folder }) => ({
      prefix,
      files: output.filesOf(`${folder}-routes-tsx`),
    })),
    operations: output.operations,
    files: output.files,
  };
}

/** The shell's Rspack configuration. It names no remote: they come from the registry at run time. */
export async function shellConfig(options: ConfigOptions): Promise<Configuration> {
  const shell = await readDeclaration<ShellScreens>(join(options.root, 'shell.config.ts'));
  const config = baseConfig('shell', options, [
    new ModuleFederationPlugin({
      name: containerName('shell'),
      shared: providedModules(options.mode),
      shareStrategy: 'loaded-first',
      dts: false,
      manifest: false,
      experiments: {
        provideExternalRuntime: true,
        optimization: { target: 'web', disableSnapshot: true },
      },
    }),
    installablePlugin(options.root),
    manifestPlugin((output) => describeShell(shell, output)),
  ]);
  return {
    ...config,
    entry: { main: ['./src/icon.svg', './src/main.tsx'] },
  };
}
