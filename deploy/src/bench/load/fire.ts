import { brotliDecompressSync } from 'node:zlib';
import autocannon from 'autocannon';

export interface Call {
  method: 'GET' | 'PUT';
  path: string;
  cookie?: string;
  body?: object;
  /** Given the answer's JSON, whose type the call knows. */
  isRight: (answer: never) => boolean;
}

/** A stream of calls to one server. */
export interface Load {
  address: URL;
  next: () => Call;
}

export interface Burst {
  requests: number;
  /** Each sends its next request as soon as its last has been answered. */
  connections: number;
}

export interface Timing {
  perSecond: number;
  /** Of each request, in milliseconds. */
  times: number[];
}

interface Exchange {
  call: Call;
  status?: number;
  chunks: Buffer[];
}

/** autocannon keeps a body as text, which spoils a compressed one. This is where it gets the bytes. */
interface BodyKeeper {
  pipelinedRequests: { addBody: (chunk: Buffer) => void };
}

const TIMEOUT_SECONDS = 60;

/** Goes round a list for ever. */
export function inTurn<Item>(items: readonly Item[]): () => Item {
  let taken = 0;
  return () => items[taken++ % items.length] as Item;
}

function check({ call, status, chunks }: Exchange): void {
  const bytes = Buffer.concat(chunks);
  const isPlain = bytes.subarray(0, 2).toString() === '{"';
  const text = (isPlain || !status ? bytes : brotliDecompressSync(bytes)).toString();
  if (status === 200 && call.isRight(JSON.parse(text) as never)) return;
  throw new Error(
    `${call.method} ${call.path} got a wrong answer (${status}): ${text.slice(0, 300)}`,
  );
}

/** Sends a burst as a browser would. Every answer is checked, once the clock has stopped. */
export async function fire(
  { address, next }: Load,
  { requests, connections }: Burst,
): Promise<Timing> {
  const exchanges: Exchange[] = [];
  const times: number[] = [];
  let [started, ended] = [0, 0];

  function setupClient(client: autocannon.Client): void {
    let exchange: Exchange;
    (client as autocannon.Client & BodyKeeper).pipelinedRequests.addBody = (chunk) =>
      exchange.chunks.push(chunk);
    client.on('response', (status, _bytes, milliseconds) => {
      exchange.status = status;
      times.push(milliseconds);
      ended = performance.now();
    });
    (client as NodeJS.EventEmitter).on('request', () => {
      started ||= performance.now();
      exchange = { call: next(), chunks: [] };
      exchanges.push(exchange);
      const { method, path, cookie, body } = exchange.call;
      const headers = {
        host: address.host,
        'accept-encoding': 'gzip, br',
        ...(cookie && { cookie }),
        ...(body && { origin: address.origin, 'content-type': 'application/json' }),
      };
      client.setRequests([{ method, path, headers, body: JSON.stringify(body) }]);
    });
  }

  await autocannon({
    url: `http://127.0.0.1:${address.port}`,
    amount: requests,
    connections,
    timeout: TIMEOUT_SECONDS,
    bailout: 1,
    sampleInt: 50,
    setupClient,
  });
  exchanges.forEach(check);
  return { perSecond: (1000 * times.length) / (ended - started), times };
}
