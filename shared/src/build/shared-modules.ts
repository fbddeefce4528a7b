import type { moduleFederationPlugin } from '@module-federation/enhanced';
import type { Mode } from './base-config';

type SharedConfig = moduleFederationPlugin.SharedConfig;

/** The modules of which a page has one copy, the shell's. */
const SINGLETONS = ['react', 'react/jsx-runtime', 'react-dom', '@brushwork/shared/platform'];

function share(config: SharedConfig, mode: Mode = 'production'): Record<string, SharedConfig> {
  const names = mode === 'development' ? [...SINGLETONS, 'react-refresh/runtime'] : SINGLETONS;
  // The host contract decides what fits, before any script loads, so package versions do not.
  const singleton: SharedConfig = { singleton: true, requiredVersion: false, ...config };
  return Object.fromEntries(names.map((name) => [name, singleton]));
}

/** Eager, so that the shell starts without another round of requests. */
export function providedModules(mode?: Mode): Record<string, SharedConfig> {
  return share({ eager: true }, mode);
}

/** A remote carries no copy to fall back on. */
export function consumedModules(mode?: Mode): Record<string, SharedConfig> {
  return share({ import: false }, mode);
}

/** Packages that a remote reaches through the shell, or not at all. */
export const SHELL_ONLY_PACKAGES = [
  'react',
  'react-dom',
  'react-router',
  'react-router-dom',
  '@tanstack/query-core',
  '@tanstack/react-query',
  '@reduxjs/toolkit',
  'react-redux',
  'redux',
  'ky',
  'socket.io-client',
];

/** Packages that stay on the server. */
export const SERVER_ONLY_PACKAGES = ['zod'];
