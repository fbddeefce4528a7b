import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { Session } from '@brushwork/contracts/api/sessions';
import type { User } from '@brushwork/contracts/api/users';
import type { PreferenceFlag } from '@brushwork/contracts/flags';
import type { Tag } from '@brushwork/contracts/tags';
import { useCallback, useSyncExternalStore } from 'react';
import { host } from './host';

/** The session at this moment, for route loaders and event handlers. */
export function getSession(): Session {
  return host().getSession();
}

/** Resolves once the session reflects every write made before the call. */
export function refreshSession(): Promise<void> {
  return host().refreshSession();
}

export function useSession(): Session {
  return useSyncExternalStore(host().watchSession, getSession);
}

export function useTags(): readonly Tag[] {
  return useSession().tags;
}

/** For screens whose route allows only those who are signed in. */
export function useUser(): User {
  const { user } = useSession();
  if (!user) throw new Error('useUser needs a route that allows only signed-in users.');
  return user;
}

/** For screens that open only on a promotion's host. */
export function usePromotion(): Promotion {
  const { promotion } = useSession();
  if (!promotion) throw new Error("usePromotion needs a route on a promotion's host.");
  return promotion;
}

/** One of the user's own flags. A change shows at once, and is saved in the background. */
export function useUserFlag(name: PreferenceFlag): [boolean, (value: boolean) => void] {
  const value = useSession().user?.flags[name] ?? false;
  const set = useCallback((next: boolean): void => host().setUserFlag(name, next), [name]);
  return [value, set];
}
