import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  MANIFEST_FILE,
  type RemoteManifest,
  type ShellManifest,
} from '@brushwork/contracts/manifest';
import type { ExposedModule, RemoteDeclaration } from '@brushwork/contracts/remote';
import { buildWith, shellConfig } from '@brushwork/shared/build';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { type Module, type RspackPluginInstance, rspack } from '@rspack/core';
import { remoteFolders, SHELL_FOLDER } from '../../build/workspaces';

const FEDERATED_LOADER = /shell[\\/]src[\\/]remotes[\\/]loader\.ts$/;
const REMOTE_IN_PATH = /remotes[\\/]([^\\/]+)[\\/]src[\\/]/;

/** The shell and the remotes of a promotion's host, compiled together without federation. */
export interface OneBundle {
  folder: string;
  /** Each remote's own manifest, with the bundle's files in place of its own. */
  remotes: RemoteManifest[];
}

interface Remote {
  manifest: RemoteManifest;
  /** The source file of each module that it exposes. */
  sources: Map<string, string>;
}

async function readRemote(folder: string, buildDir: string): Promise<Remote> {
  const config = pathToFileURL(join(folder, 'remote.config.ts')).href;
  const { routes, slots = {} }: RemoteDeclaration = (await import(config)).default;
  const file = join(buildDir, 'builds', basename(folder), MANIFEST_FILE);
  const manifest: RemoteManifest = JSON.parse(await readFile(file, 'utf8'));
  // A manifest keeps the order of the declaration.
  const paths = [...routes.map(({ module }) => module), ...Object.values(slots)];
  const modules = [...manifest.routes, ...Object.values(manifest.slots)];
  const sources = modules.map(({ expose }, at) => [expose, join(folder, paths[at] ?? '')] as const);
  return { manifest, sources: new Map(sources) };
}

/** Stands in for the shell's loader. Each screen stays a lazy chunk, as it would in any one app. */
function plainLoader(remotes: Remote[]): string {
  const imports = remotes.flatMap(({ manifest, sources }) =>
    [...sources].map(([expose, file]) => {
      const chunk = `"${manifest.name}-${expose}"`;
      return `${chunk}: () => import(/* webpackChunkName: ${chunk} */ ${JSON.stringify(file)})`;
    }),
  );
  return `const imports = { ${imports.join(',\n')} };
    export const loadExposed = async (remote, { expose }, name) =>
      (await imports[remote.name + '-' + expose]())[name];
    export const discardRemote = () => {};`;
}

/** One sheet for all would make the Studio wait for the styles of every other remote. */
function sheetOf(module: Module): string {
  return `${REMOTE_IN_PATH.exec(module.nameForCondition() ?? '')?.[1] ?? 'shell'}-styles`;
}

function noteChunkFiles(filesByChunk: Map<string, string[]>): RspackPluginInstance {
  return {
    apply: ({ hooks }) =>
      hooks.afterEmit.tap('chunk-files', ({ namedChunkGroups }) => {
        for (const [name, group] of namedChunkGroups) filesByChunk.set(name, group.getFiles());
      }),
  };
}

function withFilesOf(
  bundle: ShellManifest,
  filesByChunk: Map<string, string[]>,
  remote: RemoteManifest,
): RemoteManifest {
  function moved<Exposed extends ExposedModule>(module: Exposed): Exposed {
    const paths = filesByChunk.get(`${remote.name}-${module.expose}`);
    if (!paths) throw new Error(`The bundle lacks ${module.expose} of ${remote.name}.`);
    return { ...module, files: bundle.files.filter(({ path }) => paths.includes(path)) };
  }
  const slots = Object.entries(remote.slots).map(([slot, module]) => [slot, moved(module)]);
  return {
    ...remote,
    // The page loads this script anyway, so the entry costs nothing.
    entry: bundle.initial.find(({ path }) => path.endsWith('.js'))?.path ?? '',
    routes: remote.routes.map(moved),
    slots: Object.fromEntries(slots),
    files: bundle.files,
  };
}

export async function buildOneBundle(buildDir: string, scratch: string): Promise<OneBundle> {
  const all = await Promise.all(remoteFolders().map((folder) => readRemote(folder, buildDir)));
  const remotes = all.filter(({ manifest }) => manifest.hosts.includes('promotion'));
  const loader = join(scratch, 'plain-loader.js');
  await writeFile(loader, plainLoader(remotes));
  const filesByChunk = new Map<string, string[]>();

  const configure: typeof shellConfig = async (options) => {
    const { plugins = [], optimization, ...config } = await shellConfig(options);
    const splitChunks = optimization?.splitChunks || {};
    const styles = { ...(splitChunks.cacheGroups?.styles || {}), name: sheetOf };
    const cacheGroups = { ...splitChunks.cacheGroups, styles };
    return {
      ...config,
      optimization: { ...optimization, splitChunks: { ...splitChunks, cacheGroups } },
      plugins: [
        ...plugins.filter((plugin) => !(plugin instanceof ModuleFederationPlugin)),
        new rspack.NormalModuleReplacementPlugin(FEDERATED_LOADER, loader),
        noteChunkFiles(filesByChunk),
      ],
    };
  };

  const folder = join(scratch, 'one-bundle');
  const bundle = await buildWith<ShellManifest>(configure, { root: SHELL_FOLDER, outDir: folder });
  for (const { path } of bundle.initial) {
    if ((await readFile(join(folder, path), 'utf8')).includes('__FEDERATION__')) {
      throw new Error('The one bundle holds the federation runtime.');
    }
  }
  return {
    folder,
    remotes: remotes.map(({ manifest }) => withFilesOf(bundle, filesByChunk, manifest)),
  };
}
