import { ApiError } from '@brushwork/shared/platform';

/** No answer, or a proxy's or the server's word that it can't serve just now. */
const OUT_OF_REACH = [0, 408, 502, 503, 504];

export function isOutOfReach(error: unknown): boolean {
  if (error instanceof ApiError) return OUT_OF_REACH.includes(error.status);
  return error instanceof DOMException && ['TimeoutError', 'AbortError'].includes(error.name);
}

export const isSignedOut = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 401;

/** The server has read the write and will not take it, however often it is sent. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof ApiError) || isOutOfReach(error) || isSignedOut(error)) return false;
  return error.status < 500 && error.status !== 429;
}
