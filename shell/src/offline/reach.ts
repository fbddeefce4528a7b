import { ApiError } from '@brushwork/shared/platform';

/**
 * No answer, or word that there can be none just now. `navigator.onLine` is no guide: it is true on
 * a dead network, and false on a machine that can still reach a local site.
 */
const OUT_OF_REACH = [0, 408, 502, 503, 504];

export function isOutOfReach(error: unknown): boolean {
  return error instanceof ApiError && OUT_OF_REACH.includes(error.status);
}

export const isSignedOut = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 401;

/** The server has read the write and will not take it, however often it is sent. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof ApiError) || isOutOfReach(error) || isSignedOut(error)) return false;
  return error.status < 500 && error.status !== 429;
}
