import type { Server as HttpServer } from 'node:http';
import { SOCKET_PATH } from '@brushwork/contracts/events';
import { hasRole } from '@brushwork/contracts/roles';
import { Server } from 'socket.io';
import { EXPERT_ROLES } from '../moderation/rights';
import { log } from '../platform/log';
import { rooms, type SocketServer, setSocketServer } from '../platform/realtime';
import { hasOwnOrigin } from './origin';
import { identify, type Visitor } from './visitor';

/** Clients send nothing but the handshake. */
const MAX_MESSAGE_BYTES = 4096;

function roomsOf({ user, sessionId, promotion }: Visitor): string[] | undefined {
  if (!user || !sessionId) return undefined;
  const own = [rooms.everyone, rooms.user(user.id), rooms.session(sessionId)];
  if (promotion) return [...own, rooms.promotion(promotion.id)];
  return hasRole(user.role, EXPERT_ROLES) ? [...own, rooms.dashboardExperts] : own;
}

/** Opens the socket to signed-in visitors, and returns the function that closes it. */
export function attachSocket(httpServer: HttpServer): () => void {
  const sockets: SocketServer = new Server(httpServer, {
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
      next();
    } catch (error) {
      log.warn({ err: error }, 'A socket could not be admitted');
      next(new Error('Unavailable'));
    }
  });

  setSocketServer(sockets);
  return () => {
    setSocketServer(undefined);
    sockets.engine.close();
  };
}
