export type { ConfigOptions } from './base-config';
export { type BuildOptions, buildRemote, buildShell } from './build';
export { remoteConfig } from './remote-config';
export { shellConfig } from './shell-config';
