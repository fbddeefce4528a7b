import { EventEmitter, once } from 'node:events';
import type { PostHint } from '@brushwork/contracts/wall';
import { io, type Socket } from 'socket.io-client';

const CONNECT_AT_ONCE = 100;
const WAIT_MS = 30_000;

interface Hearing {
  postId: number;
  /** By `performance.now()`. */
  at: number;
}

export interface Audience {
  /** Resolves when every socket has heard of a new post. */
  nextPost: () => Promise<Hearing[]>;
}

function connected(socket: Socket): Promise<void> {
  return new Promise((resolve, reject) => {
    socket.on('connect', resolve).on('connect_error', ({ message }) => {
      reject(new Error(`A socket could not be opened (${message}). Is \`ulimit -n\` too low?`));
    });
  });
}

/** Holds one socket open for each cookie, for as long as the work takes. */
export async function withAudience<Result>(
  address: URL,
  cookies: string[],
  work: (audience: Audience) => Promise<Result>,
): Promise<Result> {
  const sockets: Socket[] = [];
  const progress = new EventEmitter();
  let hearings: Hearing[] = [];

  function open(cookie: string): Socket {
    const socket = io(`http://127.0.0.1:${address.port}`, {
      path: address.pathname,
      transports: ['websocket'],
      extraHeaders: { host: address.host, cookie },
      forceNew: true,
      reconnection: false,
    });
    sockets.push(socket);
    return socket.on('event', (name: string, hint: PostHint) => {
      if (name !== 'post.created') return;
      hearings.push({ postId: hint.post_id, at: performance.now() });
      if (hearings.length === cookies.length) progress.emit('heard');
    });
  }

  async function nextPost(): Promise<Hearing[]> {
    hearings = [];
    await once(progress, 'heard', { signal: AbortSignal.timeout(WAIT_MS) }).catch(() => {
      throw new Error(`Only ${hearings.length} sockets heard of the post.`);
    });
    return hearings;
  }

  try {
    for (let first = 0; first < cookies.length; first += CONNECT_AT_ONCE) {
      await Promise.all(
        cookies
          .slice(first, first + CONNECT_AT_ONCE)
          .map(open)
          .map(connected),
      );
    }
    return await work({ nextPost });
  } finally {
    for (const socket of sockets) socket.close();
  }
}
