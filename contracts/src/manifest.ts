import type { BuildFile, HostKind, RegistryRemote } from './remote';

/** Every build's folder holds this file. A version is a hash of it, and so of every file. */
export const MANIFEST_FILE = 'manifest.json';

interface ManifestBase {
  name: string;
  /** For the shell, the host contract that it offers; for a remote, the one that it needs. */
  host_contract: number;
  /** The API calls that the build makes, such as `GET /api/works/{id}`. */
  operations: string[];
  /** Every file of the build, except the manifest and the `.br` and `.gz` copies. */
  files: BuildFile[];
}

export interface ShellManifest extends ManifestBase {
  kind: 'shell';
  /** The scripts and styles that the HTML loads, in order. */
  initial: BuildFile[];
  /** Scripts, styles and fonts that every page needs soon after, which the HTML preloads. */
  preload: BuildFile[];
  /** The page's icon, one of `files`. */
  icon: string;
  /** The shell's own route prefixes, which no remote may take, each with its lazy files. */
  routes: { prefix: string; files: BuildFile[] }[];
}

export interface RemoteManifest
  extends ManifestBase,
    Pick<RegistryRemote, 'routes' | 'menu' | 'slots' | 'landings' | 'gates'> {
  kind: 'remote';
  /** The entry script, one of `files`. */
  entry: string;
  hosts: HostKind[];
  offline?: boolean;
}

export type BuildManifest = ShellManifest | RemoteManifest;
