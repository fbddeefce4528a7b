import type { ServerEvents, SocketMessages } from '@brushwork/contracts/events';
import type { Server } from 'socket.io';
import { config } from './config';
import { afterCommit } from './database/database';
import { log } from './log';
import { batchingRelay } from './relay';

/** An event for a room's sockets or, without one, the order to close them. */
interface Delivery {
  room: string;
  event?: Parameters<SocketMessages['event']>;
}

/** What one node tells the others. Without the first two, a cache expires and a queue is polled. */
export interface NodeSignals {
  'caches.cleared': () => void;
  'job.queued': (queue: string) => void;
  deliveries: (batch: Delivery[]) => void;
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
let untilSent: (() => Promise<unknown>) | undefined;

function deliverHere({ room, event }: Delivery): void {
  if (!sockets?.sockets.adapter.rooms.has(room)) return;
  if (event) sockets.local.to(room).emit('event', ...event);
  else sockets.local.in(room).disconnectSockets();
}

const otherNodes = batchingRelay<Delivery>((batch) => sockets?.serverSideEmit('deliveries', batch));

export function setSocketServer(
  server: SocketServer | undefined,
  sent?: () => Promise<unknown>,
): void {
  otherNodes.flush();
  untilSent = sent;
  sockets = server;
  sockets?.on('deliveries', (batch) => batch.forEach(deliverHere));
}

const justSignalled = new Set<string>();

/** Resolves when the other nodes have been told of every change to what they cache. */
let signalsSent: Promise<unknown> | undefined;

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
    if (name === 'caches.cleared') signalsSent = untilSent?.();
  });
}

/** Behind the transaction's signals, so that a client who acts on a hint meets no stale cache. */
function deliver(delivery: Delivery): void {
  afterCommit(() => {
    queueMicrotask(async () => {
      try {
        await signalsSent;
        deliverHere(delivery);
        if (sockets && config().databaseUrl) otherNodes.add(delivery);
      } catch (error) {
        log.error({ err: error }, 'An event could not be sent');
      }
    });
  });
}

/** Sends a hint to a room, on every node, once the current transaction has committed. */
export function push<Name extends keyof ServerEvents>(
  room: string,
  name: Name,
  payload: ServerEvents[Name],
): void {
  deliver({ room, event: [name, payload] });
}

export function disconnect(room: string): void {
  deliver({ room });
}
