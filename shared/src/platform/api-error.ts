import type { Failure } from '@brushwork/contracts/route';

const NO_CONNECTION = 'Could not reach the server. Check your connection and try again.';

function describeStatus(status: number): string {
  return status === 0 ? NO_CONNECTION : `Unexpected Error. Status: ${status}`;
}

export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The HTTP status, or 0 when no answer came. */
  readonly status: number;
  readonly errors: string[];
  /** What is wrong with each input, by its name. */
  readonly fields: Record<string, string>;

  constructor(status: number, failure: Partial<Failure> = {}) {
    super(failure.errors?.[0] ?? describeStatus(status));
    this.status = status;
    this.errors = failure.errors ?? [];
    this.fields = failure.fields ?? {};
  }
}

/** The text to show: the server's own reason when it gave a useful one, or else the fallback. */
export function errorMessage(error: unknown, fallback?: string): string {
  if (!(error instanceof ApiError)) return fallback ?? 'Something went wrong. Please try again.';
  if (error.status === 0) return error.message;
  const reason = error.status === 500 ? undefined : error.errors[0];
  return reason ?? fallback ?? describeStatus(error.status);
}
