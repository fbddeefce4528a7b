import { EventEmitter, once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { SOCKET_PATH } from '@brushwork/contracts/events';
import { hasRole } from '@brushwork/contracts/roles';
import { Server } from 'socket.io';
import { EXPERT_ROLES } from '../moderation/rights';
import { clearOwnCaches } from '../platform/cache';
import { config } from '../platform/config';
import { wakeQueue } from '../platform/jobs';
import { log } from '../platform/log';
import { openSockets } from '../platform/metrics';
import { openNodeLink } from '../platform/node-link';
import { rooms, type SocketServer, setSocketServer } from '../platform/realtime';
import { hasOwnOrigin } from './origin';
import { identify, type Visitor } from './visitor';

/** Clients send nothing but the handshake. */
const MAX_MESSAGE_BYTES = 4096;

function roomsOf({ user, sessionId, promotion, impersonatorId }: Visitor): string[] | undefined {
  if (!user || !sessionId) return undefined;
  const own = [rooms.everyone, rooms.user(user.id), rooms.session(sessionId)];
  if (!impersonatorId) own.push(rooms.inPerson(user.id));
  if (promotion) return [...own, rooms.promotion(promotion.id)];
  return hasRole(user.role, EXPERT_ROLES) ? [...own, rooms.dashboardExperts] : own;
}

export interface SocketHub {
  /** Opens the socket to signed-in visitors. */
  attach: (httpServer: HttpServer) => void;
  /** Sends this node's clients to another, while events still go out to the other nodes. */
  dismissClients: () => void;
  close: () => Promise<void>;
}

/**
 * A client that is connected has missed nothing: while this node can't hear the others it keeps no
 * sockets. On reconnecting, a client's session is checked again and it fetches what it missed.
 */
export async function openSocketHub(): Promise<SocketHub> {
  const { databaseUrl } = config();
  let isListening = !databaseUrl;
  let isLeaving = false;
  const changes = new EventEmitter();

  function dropClients(): void {
    for (const socket of sockets.sockets.sockets.values()) socket.conn.close();
  }

  const link = databaseUrl
    ? openNodeLink(databaseUrl, (isUp) => {
        isListening = isUp;
        clearOwnCaches();
        changes.emit('change');
        if (isUp) return log.info('Listening to the other nodes');
        log.warn('The link to the other nodes was lost');
        dropClients();
      })
    : undefined;

  const sockets: SocketServer = new Server({
    adapter: link?.adapter,
    path: SOCKET_PATH,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // Browsers send cookies with any site's websocket, but they always say which site it is.
    allowRequest: ({ headers }, answer) => answer(null, !headers.origin || hasOwnOrigin(headers)),
  });

  sockets.use(async (socket, next) => {
    try {
      const allowed = roomsOf(await identify(socket.request.headers));
      if (!allowed) return next(new Error('Log In Required'));
      await socket.join(allowed);
      next(isListening && !isLeaving ? undefined : new Error('Unavailable'));
    } catch (error) {
      log.warn({ err: error }, 'A socket could not be admitted');
      next(new Error('Unavailable'));
    }
  });

  sockets.on('connection', (socket) => {
    openSockets.inc();
    socket.on('disconnect', () => openSockets.dec());
  });
  sockets.on('caches.cleared', clearOwnCaches).on('job.queued', wakeQueue);
  setSocketServer(sockets, link?.sent);
  if (link) await once(changes, 'change');

  return {
    attach: (httpServer) => void sockets.attach(httpServer),
    dismissClients() {
      isLeaving = true;
      sockets.engine.close();
    },
    async close() {
      setSocketServer(undefined);
      await link?.close(() => sockets.sockets.adapter.close());
    },
  };
}
