import { createHash } from 'node:crypto';
import { type BuildManifest, MANIFEST_FILE } from '@brushwork/contracts/manifest';
import type { BuildFile } from '@brushwork/contracts/remote';
import { type Compilation, type RspackPluginInstance, rspack } from '@rspack/core';
import { findOperations } from './operations';

/** What a compilation made, in the manifest's terms. */
export interface BuildOutput {
  files: BuildFile[];
  operations: string[];
  /** The scripts and styles that a named entry or lazy import needs at once. */
  filesOf: (chunkGroup: string) => BuildFile[];
}

function outputOf(compilation: Compilation): BuildOutput {
  // Files change under a dev server, and browsers take an empty hash to mean no check.
  const isHashed = compilation.options.mode === 'production';
  const assets = compilation
    .getAssets()
    .filter(({ info }) => !info.hotModuleReplacement && !info.development)
    .map(({ name, source }) => ({ path: name, content: source.buffer() }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const files = assets.map(({ path, content }) => ({
    path,
    integrity: isHashed ? `sha384-${createHash('sha384').update(content).digest('base64')}` : '',
  }));
  const scripts = assets.filter(({ path }) => path.endsWith('.js'));
  return {
    files,
    operations: findOperations(scripts.map(({ content }) => content.toString())),
    filesOf: (chunkGroup) => {
      const paths = compilation.namedChunkGroups.get(chunkGroup)?.getFiles();
      if (!paths) throw new Error(`The build has no chunk named "${chunkGroup}".`);
      return paths.flatMap((path) => files.filter((file) => file.path === path));
    },
  };
}

/** Adds `manifest.json` to the output, once every other file has its final name and content. */
export function manifestPlugin(
  describe: (output: BuildOutput) => BuildManifest,
): RspackPluginInstance {
  const tap = { name: 'manifest', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(tap.name, (compilation) => {
        compilation.hooks.processAssets.tap(tap, () => {
          if (compilation.errors.length > 0) return;
          const json = `${JSON.stringify(describe(outputOf(compilation)), null, 2)}\n`;
          compilation.emitAsset(MANIFEST_FILE, new rspack.sources.RawSource(json));
        });
      });
    },
  };
}
