import type { ServerEvents, SocketMessages } from '@brushwork/contracts/events';
import type { Server } from 'socket.io';
import { afterCommit } from './database/database';

export type SocketServer = Server<Record<string, never>, SocketMessages>;

/** The server picks a socket's rooms from its session. A client can ask for none. */
export const rooms = {
  everyone: 'everyone',
  /** Posters and Masters on the dashboard host, who may be reading any promotion's wall. */
  dashboardExperts: 'dashboard-experts',
  promotion: (id: number): string => `promotion:${id}`,
  user: (id: number): string => `user:${id}`,
  session: (id: number): string => `session:${id}`,
};

let sockets: SocketServer | undefined;

export function setSocketServer(server: SocketServer | undefined): void {
  sockets = server;
}

/** Sends a hint to a room, once the current transaction has committed. */
export function push<Name extends keyof ServerEvents>(
  room: string,
  name: Name,
  payload: ServerEvents[Name],
): void {
  afterCommit(() => sockets?.to(room).emit('event', name, payload));
}

export function disconnect(room: string): void {
  afterCommit(() => sockets?.in(room).disconnectSockets());
}
