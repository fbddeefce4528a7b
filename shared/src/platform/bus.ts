import type { BusEvents } from '@brushwork/contracts/events';
import { useEffect, useEffectEvent } from 'react';

type EventName = keyof BusEvents;
type Listener<Name extends EventName> = (payload: BusEvents[Name]) => void;

interface Subscription {
  listener: (payload: never) => void;
}

const subscriptions = new Map<EventName, Set<Subscription>>();

function publish<Name extends EventName>(name: Name, payload: BusEvents[Name]): void {
  const current = subscriptions.get(name) ?? new Set();
  for (const subscription of [...current]) {
    if (!current.has(subscription)) continue;
    try {
      (subscription.listener as Listener<Name>)(payload);
    } catch (error) {
      console.error(`A subscriber to ${name} failed.`, error);
    }
  }
}

function subscribe<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
  const subscription: Subscription = { listener };
  const current = subscriptions.get(name) ?? new Set();
  subscriptions.set(name, current.add(subscription));
  return () => {
    current.delete(subscription);
  };
}

/** How builds hear from the server and from one another. `subscribe` returns the way to stop. */
export const bus = { publish, subscribe };

/** Listens while the component is mounted. The listener always sees the latest props and state. */
export function useBusEvent<Name extends EventName>(name: Name, listener: Listener<Name>): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => subscribe(name, (payload) => onEvent(payload)), [name]);
}
