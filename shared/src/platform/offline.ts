import { useSyncExternalStore } from 'react';
import type { Outbox } from './api-types';
import { host, type WaitingWrite } from './host';

/**
 * A client for writes that may wait on the device. When the server is out of reach, or the session
 * has ended, the call resolves to undefined, and the shell sends the write once it can. It takes
 * only PUT and DELETE, which are safe to repeat. A later write to an address replaces a waiting one.
 */
export function createOutbox<Routes>(): Outbox<Routes> {
  return ((call: string, write: Omit<WaitingWrite, 'call'>): Promise<unknown> =>
    host().sendOrKeep({ call, ...write })) as Outbox<Routes>;
}

/** The signed-in user's writes that have yet to be sent, from every remote, the oldest first. */
export function useWaitingWrites(): readonly WaitingWrite[] {
  return useSyncExternalStore(host().watchWaitingWrites, host().getWaitingWrites);
}

/**
 * Makes a read, and keeps its answer on the device until the session ends. When the server is out of
 * reach, it gives the answer last kept under that name, which starts with the remote's.
 */
export function keptRead<Answer>(name: string, read: () => Promise<Answer>): Promise<Answer> {
  return host().keptRead(name, read);
}
