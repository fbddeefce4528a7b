import { type ServerEvents, SOCKET_PATH, type SocketMessages } from '@brushwork/contracts/events';
import { io, type Socket } from 'socket.io-client';

export interface SocketListeners {
  onConnected: () => void;
  onEvent: (name: keyof ServerEvents, payload: ServerEvents[keyof ServerEvents]) => void;
  /** `wasRefused`: the server turned it away, as it does when the session is over. */
  onLost: (wasRefused: boolean) => void;
}

/** Makes one attempt at a connection, and returns the way to close it. */
export function openSocket({ onConnected, onEvent, onLost }: SocketListeners): () => void {
  const socket: Socket<SocketMessages> = io({
    path: SOCKET_PATH,
    transports: ['websocket'],
    // socket.io's own reconnection gives up once the server has refused or closed the socket.
    reconnection: false,
    forceNew: true,
    timeout: 10_000,
  });
  const lost = (): void => onLost(!socket.active);
  socket.on('connect', onConnected).on('event', onEvent);
  socket.on('connect_error', lost).on('disconnect', lost);
  return () => {
    socket.off().close();
  };
}
