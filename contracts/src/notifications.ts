export const NOTIFICATION_TYPES = [
  'wall_post',
  'message',
  'friend',
  'team',
  'gift',
  'badge',
  'device',
  'coordinator',
  'general',
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const NOTIFICATIONS_PAGE_SIZE = 30;

/** What a notification says, whether the server or a remote publishes it. */
export interface NotificationContent {
  type: NotificationType;
  /** Names its subject, from broad to narrow: `post:12:comment:40`. A user has one for each key. */
  key: string;
  /** Plain text, as is the message. */
  title: string;
  message: string;
  /** The address of its subject on the same site, such as `/profile/badges?badge=3`. */
  link?: string | null;
}
