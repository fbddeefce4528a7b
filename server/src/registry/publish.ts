import type { RemoteStatus } from '@brushwork/contracts/api/remotes';
import { invalid } from '../platform/errors';
import { insertBuild, storeFiles } from './builds';
import { recordChange } from './history';
import { changeRegistry, ensurePointer, statusOf } from './pointers';
import { type Operation, release, stage } from './releases';
import type { VerifiedBuild } from './verify-build';

export interface Audience {
  promotion?: string;
  hold: boolean;
}

/** Stores a build and hands it out, or refuses it and leaves no trace. */
export async function publish(
  operation: Operation,
  build: VerifiedBuild,
  { promotion, hold }: Audience,
): Promise<RemoteStatus> {
  const { name, actor } = operation;
  const { manifest, version } = build;
  if (manifest.name !== name) throw invalid(`This is a build of ${manifest.name}, not of ${name}.`);

  return changeRegistry(async () => {
    await insertBuild(build, actor);
    await ensurePointer(name);
    if (hold) await recordChange({ name, actor, action: 'stored', version });
    else if (promotion) await stage(operation, promotion, version);
    else await release(operation, version, 'deployed');
    // After the checks and before the commit: no pointer ever leads to missing files.
    await storeFiles(build);
    return statusOf(name);
  });
}
