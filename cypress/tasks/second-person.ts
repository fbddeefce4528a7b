import { request } from 'node:http';
import { request as secureRequest } from 'node:https';
import { io, type Socket } from 'socket.io-client';

export interface Who {
  /** The promotion's site. */
  origin: string;
  name: string;
}

export interface HeardEvent {
  name: string;
  payload: Record<string, unknown>;
}

interface Answer {
  status: number;
  body: { data?: unknown; errors?: string[] };
  cookie: string;
}

const HEARING_TIMEOUT_MS = 15_000;
const people = new Map<string, { cookie: string; socket: Socket; heard: HeardEvent[] }>();

/** Node may not resolve names under localhost, so those are reached by number, with `Host`. */
function reach(origin: string, cookie: string): { url: URL; headers: Record<string, string> } {
  const url = new URL(origin);
  const headers = { host: url.host, origin, cookie };
  if (url.hostname.endsWith('.localhost')) url.hostname = '127.0.0.1';
  return { url, headers };
}

function call(
  origin: string,
  cookie: string,
  method: string,
  path: string,
  body?: object,
): Promise<Answer> {
  const { url, headers } = reach(origin, cookie);
  const json = Buffer.from(JSON.stringify(body ?? {}));
  if (body)
    Object.assign(headers, { 'content-type': 'application/json', 'content-length': json.length });
  const open = url.protocol === 'https:' ? secureRequest : request;
  return new Promise((resolve, reject) => {
    open(new URL(path, url), { method, headers }, (response) => {
      const cookies = response.headers['set-cookie']?.map((line) => line.split(';')[0]) ?? [];
      response
        .toArray()
        .then((chunks) => JSON.parse(Buffer.concat(chunks).toString()))
        .then(
          (parsed) =>
            resolve({ status: response.statusCode ?? 0, body: parsed, cookie: cookies.join('; ') }),
          reject,
        );
    })
      .on('error', reject)
      .end(body && json);
  });
}

function present({ origin, name }: Who) {
  const person = people.get(`${name} ${origin}`);
  if (!person) throw new Error(`${name} has not arrived.`);
  return person;
}

/** People besides the one in the browser: each a real session, with a socket of its own. */
export const secondPersonTasks = {
  async personArrives({ origin, name, password }: Who & { password: string }): Promise<unknown> {
    const email = `${name}@example.com`;
    const { status, body, cookie } = await call(origin, '', 'POST', '/api/authenticate', {
      email,
      password,
    });
    if (status !== 200) throw new Error(`${name} could not sign in: ${body.errors}`);

    const { url, headers } = reach(origin, cookie);
    const socket = io(url.origin, {
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      extraHeaders: headers,
    });
    const heard: HeardEvent[] = [];
    socket.on('event', (event, payload) => heard.push({ name: event, payload }));
    await new Promise<void>((resolve, reject) =>
      socket.on('connect', resolve).on('connect_error', reject),
    );
    people.set(`${name} ${origin}`, { cookie, socket, heard });
    return body.data;
  },

  async personCalls({
    method,
    path,
    body,
    ...who
  }: Who & { method: string; path: string; body?: object }): Promise<object> {
    const answer = await call(who.origin, present(who).cookie, method, path, body);
    return { status: answer.status, ...answer.body };
  },

  /** Takes the oldest such event that their socket has had, or waits for one. */
  async personHears({ event, ...who }: Who & { event: string }): Promise<unknown> {
    const { socket, heard } = present(who);
    const signal = AbortSignal.timeout(HEARING_TIMEOUT_MS);
    for (;;) {
      const index = heard.findIndex(({ name }) => name === event);
      if (index >= 0) return heard.splice(index, 1)[0]?.payload;
      if (signal.aborted) throw new Error(`${who.name} did not hear ${event}.`);
      await new Promise((next) => {
        socket.once('event', next);
        signal.onabort = next;
      });
    }
  },

  peopleLeave(): null {
    for (const { socket } of people.values()) socket.close();
    people.clear();
    return null;
  },
};
