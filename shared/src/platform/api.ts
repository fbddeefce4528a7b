import type { Failure } from '@brushwork/contracts/route';
import ky, { HTTPError, type Options } from 'ky';
import { ApiError } from './api-error';
import type { Api } from './api-types';
import { forgetBootResponses, takeBootResponse } from './boot-responses';
import { host } from './host';

const READ_TIMEOUT_MS = 15_000;
const WRITE_TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 120_000;

/** Only reads are repeated, and only for faults that pass quickly. */
const RETRY: Options['retry'] = {
  limit: 2,
  methods: ['get'],
  statusCodes: [408, 502, 503, 504],
  maxRetryAfter: 2000,
};

/** A Master's preview lasts until the page is loaded again. The server ignores anybody else's. */
const previewDay = new URLSearchParams(globalThis.location?.search).get('dt');

interface UntypedOptions {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  signal?: AbortSignal;
  timeoutMs?: number;
}

function addressOf(path: string, { params = {}, query = {} }: UntypedOptions): URL {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const url = new URL(filled, location.origin);
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== null) url.searchParams.append(name, String(value));
    }
  }
  return url;
}

function payloadOf(method: string, { body, timeoutMs }: UntypedOptions): Options {
  if (body instanceof FormData || body instanceof Blob)
    return { body, timeout: timeoutMs ?? UPLOAD_TIMEOUT_MS };
  return {
    json: body,
    timeout: timeoutMs ?? (method === 'GET' ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS),
  };
}

/** A proxy may answer in place of the server, with a body of any shape. */
async function readFailure(response: Response): Promise<Partial<Failure>> {
  const body: Partial<Failure> | null = await response.json().catch(() => null);
  return Array.isArray(body?.errors) ? body : {};
}

function signedInUserId(): number | undefined {
  return host().getSession().user?.id;
}

export async function send(call: string, options: UntypedOptions = {}): Promise<unknown> {
  const [method = '', path = ''] = call.split(' ');
  const url = addressOf(path, options);
  if (method !== 'GET') forgetBootResponses();
  else if (previewDay) url.searchParams.set('dt', previewDay);
  const known = url.search === '' ? takeBootResponse(call) : undefined;
  if (known !== undefined) return known;

  const { signal } = options;
  const caller = signedInUserId();
  try {
    return await ky(url, { method, signal, retry: RETRY, ...payloadOf(method, options) }).json();
  } catch (error) {
    if (signal?.aborted) throw error;
    if (!(error instanceof HTTPError)) throw new ApiError(0);
    const { status } = error.response;
    // A late answer to an earlier user's call says nothing about the present session.
    if (status === 401 && caller !== undefined && caller === signedInUserId()) {
      host().expireSession();
    }
    throw new ApiError(status, await readFailure(error.response));
  }
}

/**
 * A client for the calls of `Routes`. The call's name holds its method and path, so the routes are
 * needed only as a type. Write each name as one literal: the build lists them in its manifest.
 */
export function createApi<Routes>(): Api<Routes> {
  return send as Api<Routes>;
}
