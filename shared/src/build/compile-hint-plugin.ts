import { type RspackPluginInstance, rspack } from '@rspack/core';

/**
 * Has Chromium compile a script on another thread while it downloads. Otherwise it compiles each
 * function on the main thread at its first call, which is a third of the work of starting.
 */
export function compileHintPlugin(): RspackPluginInstance {
  return new rspack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /\.js$/,
    // After the minifier, which drops comments, and before the hashes are taken.
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}
