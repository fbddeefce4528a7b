import type { ExposedModule, RegistryRemote } from '@brushwork/contracts/remote';
import type { SlotName } from '@brushwork/contracts/slots';
import type { ComponentType } from 'react';
import { boot } from '../boot';
import { discardRemote, loadExposed } from './loader';

export type FillState =
  | { status: 'loading' }
  | { status: 'ready'; Fill: ComponentType<object> }
  | { status: 'failed'; error: unknown };

/** One remote's component for one slot. All places that show it share its loading and its retry. */
export interface SlotFill {
  remote: RegistryRemote;
  getState: () => FillState;
  /** The first watcher starts the loading. */
  watch: (listener: () => void) => () => void;
  retry: () => void;
}

function createFill(remote: RegistryRemote, module: ExposedModule): SlotFill {
  const listeners = new Set<() => void>();
  let state: FillState = { status: 'loading' };
  let hasStarted = false;

  function setState(next: FillState): void {
    state = next;
    for (const listener of listeners) listener();
  }

  function load(): void {
    hasStarted = true;
    loadExposed<ComponentType<object>>(remote, module, 'Fill').then(
      (Fill) => setState({ status: 'ready', Fill }),
      (error: unknown) => setState({ status: 'failed', error }),
    );
  }

  return {
    remote,
    getState: () => state,
    watch(listener) {
      listeners.add(listener);
      if (!hasStarted) load();
      return () => listeners.delete(listener);
    },
    retry() {
      discardRemote(remote);
      setState({ status: 'loading' });
      load();
    },
  };
}

const fills = new Map<SlotName, SlotFill[]>();

export function fillsOf(name: SlotName): SlotFill[] {
  const found =
    fills.get(name) ??
    boot.registry.remotes.flatMap((remote) => {
      const module = remote.slots[name];
      return module ? [createFill(remote, module)] : [];
    });
  fills.set(name, found);
  return found;
}
