import type { BuildManifest } from '@brushwork/contracts/manifest';
import { buildRemote, buildShell } from '@brushwork/shared/build';
import { isShell } from './workspaces';

/** Makes the production build of the shell or of one remote. */
export function buildWorkspace(root: string, outDir: string): Promise<BuildManifest> {
  return (isShell(root) ? buildShell : buildRemote)({ root, outDir });
}
