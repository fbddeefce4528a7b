import { fileURLToPath } from 'node:url';
import type { Configuration } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';

const JSX_DEV_RUNTIME = fileURLToPath(new URL('./jsx-dev-runtime.ts', import.meta.url));

/** Fits React's development tools to a federated build. */
export function withHotReload(config: Configuration): Configuration {
  return {
    ...config,
    resolve: {
      ...config.resolve,
      alias: { ...config.resolve?.alias, 'react/jsx-dev-runtime': JSX_DEV_RUNTIME },
    },
    // A broken update would drop the shared modules from the page, and they do not come back.
    optimization: { ...config.optimization, emitOnErrors: false },
    // Sources only. The federation runtime starts before the shared refresh runtime exists.
    plugins: config.plugins?.map((plugin) =>
      plugin instanceof ReactRefreshRspackPlugin
        ? new ReactRefreshRspackPlugin({ ...plugin.options, test: /\.tsx?$/ })
        : plugin,
    ),
  };
}
