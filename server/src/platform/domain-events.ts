/** Something that happened in one domain, which others may act on without it knowing them. */
export interface DomainEvent<Payload> {
  /** Runs each listener in turn, in the caller's transaction. If one throws, all is undone. */
  emit: (payload: Payload) => Promise<void>;
  /** Makes an entry for a domain's `listeners`. */
  listener: (handle: (payload: Payload) => Promise<unknown> | unknown) => Listener;
}

export interface Listener {
  /** Starts listening, and returns the function that stops it. */
  attach: () => () => void;
}

export function domainEvent<Payload>(): DomainEvent<Payload> {
  const handlers = new Set<(payload: Payload) => unknown>();
  return {
    async emit(payload) {
      for (const handle of handlers) await handle(payload);
    },
    listener: (handle) => ({
      attach() {
        handlers.add(handle);
        return () => handlers.delete(handle);
      },
    }),
  };
}
