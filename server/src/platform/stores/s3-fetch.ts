import { setTimeout as sleep } from 'node:timers/promises';
import { Outage } from '../errors';

const SILENCE_MS = 10_000;
/** The slowest upload that is waited for: 250 KB a second. */
const BYTES_PER_MS = 250;
const RETRY_WAITS_MS = [100, 400];

/** A wrong region, wrong keys, throttling and faults: the store's trouble, not the request's. */
const isUnusable = (status: number): boolean => status >= 500 || [401, 403, 429].includes(status);

class Silence extends Error {}

const storeDown = (cause: unknown): Outage =>
  new Outage("The file store can't be reached.", { cause });

async function within<Result>(
  milliseconds: number,
  request: AbortController,
  step: Promise<Result>,
): Promise<Result> {
  const timer = setTimeout(() => request.abort(new Silence('No answer in time.')), milliseconds);
  return step.finally(() => clearTimeout(timer));
}

/** A download may take any time, as long as the store goes on sending when it is asked to. */
function watched(body: ReadableStream<Uint8Array>, request: AbortController): ReadableStream {
  const reader = body.getReader();
  return new ReadableStream({
    async pull(output) {
      const { done, value } = await within(SILENCE_MS, request, reader.read()).catch((error) => {
        throw storeDown(error);
      });
      if (done) output.close();
      else output.enqueue(value);
    },
    cancel: () => reader.cancel(),
  });
}

async function attempt(url: string | URL | Request, init: RequestInit): Promise<Response> {
  const request = new AbortController();
  const headers = new Headers(init.headers);
  // Sizes and ranges are those of the stored bytes.
  headers.set('accept-encoding', 'identity');
  const response = await within(
    SILENCE_MS + Number(headers.get('content-length')) / BYTES_PER_MS,
    request,
    fetch(url, { ...init, headers, redirect: 'error', signal: request.signal }),
  );
  if (isUnusable(response.status)) {
    await response.body?.cancel();
    throw new Error(`It answered ${response.status}.`);
  }
  return response.body ? new Response(watched(response.body, request), response) : response;
}

async function withRetries(url: string | URL | Request, init: RequestInit): Promise<Response> {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await attempt(url, init);
    } catch (error) {
      if (error instanceof Silence) throw error;
      await sleep(wait);
    }
  }
  return attempt(url, init);
}

/**
 * `fetch` with time limits and retries. Once the store has gone silent, one request at a time
 * waits for it and the others fail at once, so that they don't tie up database connections.
 */
export function s3Fetch(): typeof fetch {
  let isSilent = false;
  let waiting = 0;

  return async (url, init = {}) => {
    if (isSilent && waiting > 0) throw storeDown(undefined);
    waiting += 1;
    try {
      const response = await withRetries(url, init);
      isSilent = false;
      return response;
    } catch (error) {
      isSilent = error instanceof Silence;
      throw storeDown(error);
    } finally {
      waiting -= 1;
    }
  };
}
