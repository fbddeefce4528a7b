import type { NotificationRoutes } from '@brushwork/contracts/api/notifications';
import { createApi, queryClient } from '@brushwork/shared/platform';
import { refreshSession } from '../session/session';
import { store } from '../state/store';
import { type Mark, publishedMarked } from './notification-slice';

const api = createApi<NotificationRoutes>();

export const NOTIFICATIONS_KEY = ['shell', 'notifications'];

/** Refetches the bell's count, and the list if it is open. */
export async function refreshNotifications(): Promise<void> {
  await Promise.all([
    refreshSession(),
    queryClient.invalidateQueries({ queryKey: NOTIFICATIONS_KEY }),
  ]);
}

/** Marks the one with a key, or all of them, whether the server or a remote published it. */
export async function markNotifications(mark: Mark, key?: string): Promise<void> {
  store.dispatch(publishedMarked({ mark, key }));
  const options = { body: key === undefined ? { ids: 'all' as const } : { ids: [], key } };
  if (mark === 'seen') await api('POST /api/notifications/mark_as_seen', options);
  if (mark === 'read') await api('POST /api/notifications/mark_as_read', options);
  if (mark === 'cleared') await api('POST /api/notifications/mark_as_cleared', options);
  await refreshNotifications();
}

/** For one whose link is being followed. If this fails it stays unread, which is worth no error. */
export function markFollowed(key: string): void {
  markNotifications('read', key).catch(() => undefined);
}
