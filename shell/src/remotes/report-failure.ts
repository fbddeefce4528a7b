import type { RemoteRoutes } from '@brushwork/contracts/api/remotes';
import type { RegistryRemote } from '@brushwork/contracts/remote';
import { createApi } from '@brushwork/shared/platform';
import { useEffect, useMemo } from 'react';
import { asFailure, FAILURE_REASONS, type RemoteFailure } from './failure';

const MAX_MESSAGE_LENGTH = 500;

const api = createApi<RemoteRoutes>();
const reported = new Set<string>();

/** Tells the server once in a tab's life about each kind of failure of each remote. */
export function reportFailure({ name, version }: RegistryRemote, failure: RemoteFailure): void {
  const { kind } = failure;
  const key = `${name} ${kind}`;
  if (reported.has(key)) return;
  reported.add(key);
  console.error(`The remote ${name} (${version}) failed: ${kind}.`, failure.message);
  const message = failure.message.slice(0, MAX_MESSAGE_LENGTH);
  api('POST /api/remote_failures', { body: { name, version, kind, message } }).catch(() =>
    reported.delete(key),
  );
}

/** Reports an error that is being shown, if it is a remote's, and gives the words for it. */
export function useFailureReason(remote: RegistryRemote | undefined, error: unknown): string {
  const failure = useMemo(() => asFailure(error, 'render'), [error]);
  useEffect(() => {
    if (remote) reportFailure(remote, failure);
  }, [remote, failure]);
  return FAILURE_REASONS[failure.kind];
}
