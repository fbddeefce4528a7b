import type { FAILURE_KINDS } from '@brushwork/contracts/api/remotes';

export type FailureKind = (typeof FAILURE_KINDS)[number];

export const FAILURE_REASONS: Record<FailureKind, string> = {
  contract: 'It was built for a newer version of this site than the one you have open.',
  integrity: 'Its files failed an integrity check, so they were not run.',
  timeout: 'It took too long to load.',
  load: 'Its files could not be loaded.',
  render: 'It ran into an error while it was being shown.',
};

export class RemoteFailure extends Error {
  override readonly name = 'RemoteFailure';
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Names what went wrong. `otherwise` is for an error that the remote's own code threw. */
export function asFailure(error: unknown, otherwise: FailureKind): RemoteFailure {
  if (error instanceof RemoteFailure) return error;
  const message = error instanceof Error ? error.message : String(error);
  // The bundler and the federation runtime tell these apart only in their messages.
  if (!/Loading (css )?chunk|ScriptNetworkError/i.test(message)) {
    return new RemoteFailure(otherwise, message);
  }
  return new RemoteFailure(/\(timeout:|timed out/.test(message) ? 'timeout' : 'load', message);
}
