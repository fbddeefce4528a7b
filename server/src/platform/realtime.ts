import type { ServerEvents, SocketMessages } from '@brushwork/contracts/events';
import type { Server } from 'socket.io';
import { config } from './config';
import { afterCommit } from './database/database';
import { log } from './log';

/** What one node tells the others. Each only saves time: a cache expires, and a queue is polled. */
export interface NodeSignals {
  'caches.cleared': () => void;
  'job.queued': (queue: string) => void;
}

export type SocketServer = Server<Record<string, never>, SocketMessages, NodeSignals>;

/** The server picks a socket's rooms from its session. A client can ask for none. */
export const rooms = {
  everyone: 'everyone',
  /** Posters and Masters on the dashboard host, who may be reading any promotion's wall. */
  dashboardExperts: 'dashboard-experts',
  promotion: (id: number): string => `promotion:${id}`,
  user: (id: number): string => `user:${id}`,
  /** The user's sockets, without those of a Master who is impersonating them. */
  inPerson: (id: number): string => `in-person:${id}`,
  session: (id: number): string => `session:${id}`,
};

let sockets: SocketServer | undefined;

export function setSocketServer(server: SocketServer | undefined): void {
  sockets = server;
}

const justSignalled = new Set<string>();

/** Signals once the current transaction has committed, however often that asked for it. */
export function tellOtherNodes<Name extends keyof NodeSignals>(
  name: Name,
  ...details: Parameters<NodeSignals[Name]>
): void {
  afterCommit(() => {
    const signal = [name, ...details].join(' ');
    if (!sockets || !config().databaseUrl || justSignalled.has(signal)) return;
    justSignalled.add(signal);
    queueMicrotask(() => justSignalled.delete(signal));
    sockets.serverSideEmit(name, ...details);
  });
}

/** Behind the transaction's signals, so that a client who acts on a hint meets no stale cache. */
function afterSignals(send: () => void): void {
  afterCommit(() => {
    Promise.resolve()
      .then(send)
      .catch((error: unknown) => log.error({ err: error }, 'An event could not be sent'));
  });
}

/** Sends a hint to a room, on every node, once the current transaction has committed. */
export function push<Name extends keyof ServerEvents>(
  room: string,
  name: Name,
  payload: ServerEvents[Name],
): void {
  afterSignals(() => sockets?.to(room).emit('event', name, payload));
}

export function disconnect(room: string): void {
  afterSignals(() => sockets?.in(room).disconnectSockets());
}
