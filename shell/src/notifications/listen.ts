import type { NotificationContent } from '@brushwork/contracts/notifications';
import { bus, queryClient } from '@brushwork/shared/platform';
import { internalAddress } from '../routing/addresses';
import { currentSession } from '../session/session';
import { store } from '../state/store';
import { showToast } from '../toasts/toasts';
import { NOTIFICATIONS_KEY, refreshNotifications } from './mark';
import { notificationPublished, notificationReceived } from './notification-slice';

const QUIET_TAGS = ['Prestart', 'Tutorial'];

function announce({ key, title, message, link }: NotificationContent): void {
  if (currentSession().tags.some((tag) => QUIET_TAGS.includes(tag))) return;
  const href = internalAddress(link ?? null) ?? '/notifications/unread';
  showToast('info', message, { title, href, notificationKey: key });
}

/** Shows what the server pushes and what remotes publish, which reach the shell by the same bus. */
export function listenForNotifications(): void {
  bus.subscribe('notifications.changed', refreshNotifications);

  bus.subscribe('notification.received', (content) => {
    // Staff who have a promotion's site open hear its notices too, but are not among its members.
    if (content.type === 'coordinator' && !currentSession().tags.includes('Participant')) return;
    store.dispatch(notificationReceived(content.key));
    void queryClient.invalidateQueries({ queryKey: NOTIFICATIONS_KEY });
    // A message needs no toast in the conversation where it has just appeared.
    const isInView = content.link === location.pathname + location.search;
    if (content.type !== 'message' || !isInView) announce(content);
  });

  bus.subscribe('notification.published', (content) => {
    const { link = null } = content;
    const created_at = currentSession().now;
    store.dispatch(
      notificationPublished({ ...content, link, created_at, seen: false, read: false }),
    );
    announce(content);
  });
}
