import {
  errorMessage,
  NavLink,
  toast,
  useMutation,
  usePageTitle,
} from '@brushwork/shared/platform';
import {
  Button,
  EmptyState,
  ErrorState,
  LoadingState,
  Page,
  Tabs,
  tabClass,
} from '@brushwork/shared/ui';
import { Bell, CheckCheck } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { announce } from '../../layout/announcer';
import { markNotifications } from '../../notifications/mark';
import { type Mark, selectUnseenCount } from '../../notifications/notification-slice';
import { useShellState } from '../../state/store';
import { NotificationItem } from './notification-item';
import styles from './notifications.module.css';
import { type Filter, useNotifications } from './use-notifications';

const EMPTY_TITLES = { unread: 'You’re all caught up', all: 'No notifications' };

/** Whatever is on the bell, or arrives while the list is open, counts as seen. */
function useMarkSeen(isShown: boolean): void {
  const unseen = useShellState(selectUnseenCount);
  useEffect(() => {
    // If this fails the bell keeps its count, and the next visit tries again.
    if (isShown && unseen > 0) markNotifications('seen').catch(() => undefined);
  }, [isShown, unseen]);
}

export function NotificationsScreen({ filter }: { filter: Filter }): ReactElement {
  usePageTitle('Notifications');
  const { items, query } = useNotifications(filter);
  const list = useRef<HTMLElement>(null);
  useMarkSeen(query.isSuccess);

  const marking = useMutation({
    mutationFn: ({ mark, key }: { mark: Mark; key?: string }) => markNotifications(mark, key),
    onSuccess(_, { mark }) {
      announce(mark === 'read' ? 'Marked as read' : 'Cleared');
      // The button that was pressed is about to go.
      list.current?.focus({ preventScroll: true });
    },
    onError: (error) => toast.error(errorMessage(error, 'Could not save changes.')),
  });

  const actions = items.length > 0 && (
    <div className={styles.actions}>
      {items.some(({ read }) => !read) && (
        <Button
          variant="quiet"
          icon={<CheckCheck />}
          onClick={() => marking.mutate({ mark: 'read' })}
        >
          Mark all as read
        </Button>
      )}
      {filter === 'all' && (
        <Button variant="quiet" onClick={() => marking.mutate({ mark: 'cleared' })}>
          Clear all
        </Button>
      )}
    </div>
  );

  return (
    <Page width="medium" title="Notifications">
      <div className={styles.bar}>
        <Tabs label="Notification lists">
          <NavLink to="/notifications/unread" className={tabClass}>
            Unread
          </NavLink>
          <NavLink to="/notifications/all" className={tabClass}>
            All
          </NavLink>
        </Tabs>
        {actions}
      </div>
      <section ref={list} tabIndex={-1} aria-label="Notifications" className={styles.section}>
        {items.length > 0 && (
          <ul className={styles.list}>
            {items.map((item) => (
              <NotificationItem
                key={item.key}
                item={item}
                onMark={(mark) => marking.mutate({ mark, key: item.key })}
              />
            ))}
          </ul>
        )}
        {query.isPending && <LoadingState />}
        {query.error && (
          <ErrorState
            message={errorMessage(query.error, 'Notifications could not be loaded.')}
            onRetry={query.refetch}
          />
        )}
        {query.isSuccess && items.length === 0 && (
          <EmptyState title={EMPTY_TITLES[filter]} icon={<Bell />}>
            New badges, comments and news from your program will appear here.
          </EmptyState>
        )}
        {query.hasNextPage && (
          <Button
            variant="secondary"
            busy={query.isFetchingNextPage}
            onClick={() => query.fetchNextPage()}
          >
            Load more
          </Button>
        )}
      </section>
    </Page>
  );
}
