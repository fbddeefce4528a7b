import { type RspackPluginInstance, rspack } from '@rspack/core';

const PACKAGE_IN_PATH = /.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** Fails the build when it would bundle any of the packages, however indirectly. */
export function forbidPackagesPlugin(
  packages: readonly string[],
  advice: string,
): RspackPluginInstance {
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap('forbid-packages', (compilation) => {
        compilation.hooks.finishModules.tap('forbid-packages', (modules) => {
          const bundled = new Set(
            [...modules].map((module) =>
              module.nameForCondition()?.match(PACKAGE_IN_PATH)?.[1]?.replace('\\', '/'),
            ),
          );
          const found = packages.filter((name) => bundled.has(name));
          if (found.length === 0) return;
          const message = `This build must not bundle ${found.join(', ')}. ${advice}`;
          compilation.errors.push(new rspack.WebpackError(message));
        });
      });
    },
  };
}
