import { KEPT_FOLDER, USER_CACHE_PREFIX, userCacheName } from '@brushwork/contracts/offline';
import { selectSession } from '../session/session-slice';
import { type ShellState, store } from '../state/store';
import { isOutOfReach } from './reach';

/** Browsers have caches and service workers only on https and on localhost. */
const hasCaches = 'caches' in window;

/** Whose data the device may keep: a participant's, who is there in person. */
export function selectKeeper(state: ShellState): number | undefined {
  const { user, tags } = selectSession(state);
  const mayKeep = ['Participant', 'PromotionHost'].every((tag) => tags.includes(tag));
  return mayKeep && !tags.includes('Impersonated') ? user?.id : undefined;
}

export async function openUserCache(): Promise<Cache | undefined> {
  const keeper = selectKeeper(store.getState());
  if (!hasCaches || keeper === undefined) return undefined;
  return caches.open(userCacheName(keeper)).catch(() => undefined);
}

/** Deletes all that is kept on the device, but for one user's. Waiting writes are stored apart. */
export async function clearUserCaches(keeper?: number): Promise<void> {
  const names = hasCaches ? await caches.keys().catch(() => []) : [];
  const spared = keeper === undefined ? undefined : userCacheName(keeper);
  const others = names.filter((name) => name.startsWith(USER_CACHE_PREFIX) && name !== spared);
  await Promise.all(others.map((name) => caches.delete(name)));
}

export async function keptRead<Answer>(name: string, read: () => Promise<Answer>): Promise<Answer> {
  const address = `${KEPT_FOLDER}answers/${name}`;
  // Opened before the read, so that an answer which comes after a logout goes into a deleted cache.
  const opening = openUserCache();
  try {
    const answer = await read();
    // On a full device it is simply not kept.
    opening.then((cache) => cache?.put(address, Response.json(answer))).catch(() => undefined);
    return answer;
  } catch (error) {
    const kept = isOutOfReach(error) && (await (await opening)?.match(address));
    if (kept) return kept.json();
    throw error;
  }
}
