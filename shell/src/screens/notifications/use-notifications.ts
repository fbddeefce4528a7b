import type { NotificationRoutes } from '@brushwork/contracts/api/notifications';
import { createApi, useInfiniteQuery } from '@brushwork/shared/platform';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { NOTIFICATIONS_KEY } from '../../notifications/mark';
import type { ListedNotification } from '../../notifications/notification-slice';
import { useShellState } from '../../state/store';

const api = createApi<NotificationRoutes>();

export type Filter = 'unread' | 'all';

/** The server's notifications and those that remotes published, newest first, one for each key. */
export function useNotifications(filter: Filter): {
  items: ListedNotification[];
  query: UseInfiniteQueryResult;
} {
  const published = useShellState((state) => state.notifications.published);
  const query = useInfiniteQuery({
    queryKey: [...NOTIFICATIONS_KEY, filter],
    queryFn: ({ pageParam: page, signal }) =>
      api('GET /api/notifications', { query: { filter, page }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
  });

  const items = [...published, ...(query.data?.pages.flatMap(({ data }) => data) ?? [])]
    .filter((item, index, all) => all.findIndex(({ key }) => key === item.key) === index)
    .filter(({ read }) => filter === 'all' || !read)
    .toSorted((a, b) => b.created_at.localeCompare(a.created_at));
  return { items, query };
}
