export { buildRemote, buildShell, buildWith } from './build';
export { remoteConfig } from './remote-config';
export { shellConfig } from './shell-config';
