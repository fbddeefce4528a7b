import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Configuration, RspackPluginInstance, RuleSetRule } from '@rspack/core';
import { rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { containerName, LOAD_TIMEOUT_MS } from '../platform/federation';
import { compileHintPlugin } from './compile-hint-plugin';
import { forbidPackagesPlugin } from './forbid-packages-plugin';
import { SERVER_ONLY_PACKAGES } from './shared-modules';
import { sortHashesPlugin } from './sort-hashes-plugin';

export type Mode = 'production' | 'development';

export interface ConfigOptions {
  /** The folder of the shell or remote. */
  root: string;
  outDir: string;
  /**
   * `development` gives readable code, plain file names, no integrity hashes and React Refresh,
   * and expects a dev server to add hot reload. A development remote needs a development shell.
   * Default: `production`.
   */
  mode?: Mode;
}

/** The oldest browsers with popovers, cascade layers and `color-mix`. */
const BROWSERS = ['chrome >= 114', 'edge >= 114', 'firefox >= 125', 'safari >= 17'];

const JSX_DEV_RUNTIME = fileURLToPath(new URL('./jsx-dev-runtime.ts', import.meta.url));

function rules(name: string, isDevelopment: boolean): RuleSetRule[] {
  return [
    {
      test: /\.tsx?$/,
      loader: 'builtin:swc-loader',
      options: {
        detectSyntax: 'auto',
        env: { targets: BROWSERS },
        jsc: { transform: { react: { runtime: 'automatic', refresh: isDevelopment } } },
      },
    },
    {
      test: /\.css$/,
      type: 'css/auto',
      // Custom properties keep their names, because they pass between style sheets and builds.
      parser: { namedExports: false, dashedIdents: false },
      // Two builds may bundle different versions of one `ui` component, so they share no class.
      generator: { localIdentName: `${name}-[local]-[hash:5]` },
    },
    // Some packages claim to have no side effects, which would drop their imported style sheets.
    { test: /(?<!\.module)\.css$/, sideEffects: true },
    // The content security policy allows no inline fonts.
    { test: /\.(woff2?|svg|png|jpe?g|webp|avif)$/, type: 'asset/resource' },
  ];
}

/** Rspack picks the CommonJS copy of the federation runtime, from which nothing can be shaken. */
function federationAliases(): Record<string, string> {
  const { resolve } = createRequire(import.meta.url);
  const parts = ['runtime', 'webpack-bundler-runtime', 'inject-external-runtime-core-plugin'];
  return Object.fromEntries(
    parts.flatMap((part) => {
      const name = `@module-federation/${part}`;
      const esm = resolve(name).replace(/\.cjs$/, '.js');
      // Its generated entry imports them by absolute path, and they import one another by name.
      return [resolve(name), name].map((request) => [request, esm]);
    }),
  );
}

/** What the shell's build and every remote's have in common. */
export function baseConfig(
  name: string,
  { root, outDir, mode = 'production' }: ConfigOptions,
  plugins: RspackPluginInstance[],
): Configuration {
  const isDevelopment = mode === 'development';
  const stem = isDevelopment ? '[name]' : '[name].[contenthash:10]';
  return {
    name,
    mode,
    context: root,
    target: ['web', 'es2022'],
    devtool: isDevelopment ? 'cheap-module-source-map' : false,
    lazyCompilation: false,
    performance: false,
    // Screens import `ui` in different orders. Its classes are scoped, and layers set what wins.
    ignoreWarnings: [/Conflicting order/],
    output: {
      path: outDir,
      uniqueName: containerName(name),
      // A build finds its files beside its entry, whichever origin or alias that came from.
      publicPath: 'auto',
      crossOriginLoading: 'anonymous',
      chunkLoadTimeout: LOAD_TIMEOUT_MS,
      filename: `${stem}.js`,
      chunkFilename: `${stem}.js`,
      cssFilename: `${stem}.css`,
      cssChunkFilename: `${stem}.css`,
      assetModuleFilename: '[name].[contenthash:10][ext]',
    },
    resolve: {
      extensions: ['.ts', '.tsx', '...'],
      alias: { ...federationAliases(), 'react/jsx-dev-runtime': JSX_DEV_RUNTIME },
    },
    module: { rules: rules(name, isDevelopment) },
    optimization: {
      // A broken hot update would drop the shared modules from the page, and they do not come back.
      emitOnErrors: false,
      // Hashed ids would take in the absolute paths of the federation runtime's generated entry.
      moduleIds: isDevelopment ? 'named' : 'natural',
      chunkIds: isDevelopment ? 'named' : 'natural',
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
      splitChunks: {
        cacheGroups: {
          // One sheet for all lazy code, so the order in which screens open cannot reorder rules.
          // The shell's entry keeps its own, whose theme comes first and fixes the layer order.
          styles: { name: 'styles', type: /^css/, chunks: 'async', enforce: true, priority: 100 },
        },
      },
    },
    plugins: [
      ...plugins,
      forbidPackagesPlugin(SERVER_ONLY_PACKAGES, 'Take API contracts with `import type`.'),
      ...(isDevelopment
        ? // Sources only: the federation runtime starts before the shared refresh runtime exists.
          [new ReactRefreshRspackPlugin({ injectEntry: name === 'shell', test: /\.tsx?$/ })]
        : [
            new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ['sha384'] }),
            sortHashesPlugin(),
            compileHintPlugin(),
          ]),
    ],
  };
}
