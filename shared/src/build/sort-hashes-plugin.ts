import { type RspackPluginInstance, rspack } from '@rspack/core';

const HASH_TABLE = /(\.sri\w*Hashes = \{)([^}]*)/g;

function sortTable(_: string, opening: string, table: string): string {
  const rows = table.split(',').map((row) => row.trim());
  return opening + rows.filter(Boolean).sort().join(',');
}

/**
 * Rspack writes the integrity hashes of lazy chunks in an order that varies from run to run.
 * Sorting them makes the same source give the same bytes, and so the same version.
 */
export function sortHashesPlugin(): RspackPluginInstance {
  const tap = { name: 'sort-hashes', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE };
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(tap.name, (compilation) => {
        compilation.hooks.processAssets.tap(tap, () => {
          for (const { name, source } of compilation.getAssets()) {
            if (!name.endsWith('.js')) continue;
            const sorted = source.source().toString().replace(HASH_TABLE, sortTable);
            compilation.updateAsset(name, new rspack.sources.RawSource(sorted));
          }
        });
      });
    },
  };
}
