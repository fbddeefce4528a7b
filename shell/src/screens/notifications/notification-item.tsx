import type { Promotion } from '@brushwork/contracts/api/promotions';
import { Link, useSession } from '@brushwork/shared/platform';
import { IconButton } from '@brushwork/shared/ui';
import {
  Award,
  Bell,
  Check,
  Gift,
  type LucideIcon,
  Mail,
  Megaphone,
  MessageSquare,
  UserPlus,
  Users,
  Watch,
  X,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { markFollowed } from '../../notifications/mark';
import type { ListedNotification, Mark } from '../../notifications/notification-slice';
import { internalAddress } from '../../routing/addresses';
import { zoneOf } from '../../session/time-zone';
import styles from './notifications.module.css';
import { describeTime } from './time-ago';

type Look = [icon: LucideIcon, name: string];

/** A type that this shell has not heard of is shown as a plain notice. */
function lookOf(type: string, promotion: Promotion | null): Look {
  const looks: Record<string, Look> = {
    wall_post: [MessageSquare, promotion?.wall_label ?? 'Wall'],
    message: [Mail, 'Message'],
    friend: [UserPlus, promotion?.friend_label ?? 'Friend'],
    team: [Users, 'Team'],
    gift: [Gift, 'Gift'],
    badge: [Award, 'Badge'],
    device: [Watch, 'Device'],
    coordinator: [Megaphone, 'Announcement'],
  };
  return looks[type] ?? [Bell, 'Notice'];
}

interface Props {
  item: ListedNotification;
  onMark: (mark: Mark) => void;
}

export function NotificationItem({ item, onMark }: Props): ReactElement {
  const session = useSession();
  const { key, title, message, read, created_at } = item;
  const [Icon, typeName] = lookOf(item.type, session.promotion);
  const link = internalAddress(item.link);

  return (
    <li className={styles.item} data-read={read}>
      <span className={styles.icon}>
        <Icon size={20} />
      </span>
      <div className={styles.text}>
        <p className={styles.title}>
          {!read && <span className="visually-hidden">Unread: </span>}
          {link ? (
            <Link to={link} onClick={() => markFollowed(key)}>
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        {message && <p className={styles.message}>{message}</p>}
        <p className={styles.facts}>
          {typeName} ·{' '}
          <time dateTime={created_at}>
            {describeTime(created_at, session.now, zoneOf(session))}
          </time>
        </p>
      </div>
      <div className={styles.buttons}>
        {!read && (
          <IconButton
            label={`Mark as read: ${title}`}
            icon={<Check />}
            onClick={() => onMark('read')}
          />
        )}
        <IconButton label={`Clear: ${title}`} icon={<X />} onClick={() => onMark('cleared')} />
      </div>
    </li>
  );
}
