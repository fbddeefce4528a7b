import http, { type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import type { RemoteRoutes } from '@brushwork/contracts/api/remotes';
import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import type { BodyInputOf, Failure, ResponseOf } from '@brushwork/contracts/route';

type CommandRoutes = RemoteRoutes & SessionRoutes;

type Body<Route> = Route extends { body: 'binary' }
  ? Buffer
  : Route extends { body: 'multipart' }
    ? FormData
    : BodyInputOf<Route>;

interface CallInput<Route> {
  params?: Record<string, string | number>;
  query?: Record<string, string | undefined>;
  body?: Body<Route>;
}

export type SiteClient<Routes = CommandRoutes> = <Key extends keyof Routes & string>(
  call: Key,
  input?: CallInput<Routes[Key]>,
) => Promise<Routes[Key] extends { response: 'file' } ? Buffer : ResponseOf<Routes[Key]>>;

const TIMEOUT_MS = 120_000;

/** The site that a command works on: the one given, or else the demo on this machine. */
export function siteAddress(given: string | undefined): URL {
  const { BRUSHWORK_SITE, PORT } = process.env;
  const address = given || BRUSHWORK_SITE || `http://dashboard.localhost:${PORT || 3000}`;
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new Error(`The site must be an http or https address, not "${address}".`);
  }
  return new URL(address);
}

function send(
  url: URL,
  method: string,
  headers: OutgoingHttpHeaders,
  body: Buffer | string | undefined,
): Promise<IncomingMessage> {
  // Browsers resolve names under localhost by themselves. Node asks the system, which may not.
  const local = /(^|\.)localhost$/.test(url.hostname) && { hostname: '127.0.0.1' };
  const options = {
    ...local,
    method,
    headers: { ...headers, host: url.host },
    timeout: TIMEOUT_MS,
  };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, options, resolve);
    request
      .on('timeout', () => request.destroy(new Error(`no answer in ${TIMEOUT_MS / 1000} s`)))
      .on('error', (error) =>
        reject(new Error(`${url.origin} can't be reached (${error.message}).`)),
      )
      .end(body);
  });
}

async function readAnswer<Answer>(response: IncomingMessage, site: URL): Promise<Answer> {
  const { statusCode = 0, headers } = response;
  const bytes = await buffer(response);
  // The type of a call that downloads a file promises its bytes.
  if (statusCode < 300 && headers['content-disposition']) return bytes as Answer;
  const body = bytes.toString();
  if (!headers['content-type']?.startsWith('application/json')) {
    throw new Error(`${site.origin} answered ${statusCode}, and not as a Brushwork site would.`);
  }
  if (statusCode < 300) return JSON.parse(body);
  const { errors = [] }: Partial<Failure> = JSON.parse(body);
  throw new Error(`Refused (${statusCode}): ${errors.join(' ')}`);
}

async function encode(body: unknown): Promise<[type: string, payload: Buffer | string]> {
  if (Buffer.isBuffer(body)) return ['application/gzip', body];
  if (!(body instanceof FormData)) return ['application/json', JSON.stringify(body)];
  const form = new Response(body);
  return [form.headers.get('content-type') ?? '', Buffer.from(await form.arrayBuffer())];
}

/** Calls a site's API, with a deploy token or with the cookie that a sign-in sets. */
export function siteClient<Routes = CommandRoutes>(
  site: URL,
  token?: string,
  cookie?: string,
): SiteClient<Routes> {
  const headers: OutgoingHttpHeaders = { origin: site.origin, ...(cookie && { cookie }) };
  if (token) headers.authorization = `Bearer ${token}`;

  return async (call, { params = {}, query = {}, body } = {}) => {
    const [method = '', template = ''] = call.split(' ');
    const path = template.replace(/\{(\w+)\}/g, (_, name) =>
      encodeURIComponent(params[name] ?? ''),
    );
    const url = new URL(path, site);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, value);
    }
    const [type, payload] = await encode(body);
    const response = await send(url, method, { ...headers, 'content-type': type }, payload);
    const cookies = response.headers['set-cookie']?.map((cookie) => cookie.split(';')[0]);
    if (cookies) headers.cookie = cookies.join('; ');
    return readAnswer(response, site);
  };
}
