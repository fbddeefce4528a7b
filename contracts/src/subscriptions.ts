/** The kinds of mail that a member can switch off one by one. */
export const MAIL_CHOICES = [
  'email_daily',
  'email_reminders',
  'email_friend_requests',
  'email_wall_posts',
  'email_team',
  'email_gallery',
] as const;
export type MailChoice = (typeof MAIL_CHOICES)[number];

/** `announcements`, from a program's staff, stop only with unsubscribe-all. */
export const MAIL_TOPICS = [...MAIL_CHOICES, 'announcements'] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

export const SUBSCRIPTION_FIELDS = [...MAIL_CHOICES, 'email_unsubscribe_all'] as const;
export type Subscription = Record<(typeof SUBSCRIPTION_FIELDS)[number], boolean>;

function withAll(isOn: boolean): Subscription {
  const choices = Object.fromEntries(MAIL_CHOICES.map((choice) => [choice, isOn]));
  return { ...(choices as Record<MailChoice, boolean>), email_unsubscribe_all: !isOn };
}

export const DEFAULT_SUBSCRIPTION = withAll(true);

/** Ticking unsubscribe-all switches every choice off, and ticking any choice clears it. */
export function changeSubscription(
  current: Subscription,
  change: Partial<Subscription>,
): Subscription {
  if (change.email_unsubscribe_all) return withAll(false);
  const next = { ...current, ...change };
  const wantsSome = MAIL_CHOICES.some((choice) => next[choice]);
  return { ...next, email_unsubscribe_all: next.email_unsubscribe_all && !wantsSome };
}

export function wantsMail(subscription: Subscription, topic: MailTopic): boolean {
  return topic === 'announcements' ? !subscription.email_unsubscribe_all : subscription[topic];
}

export const UNSUBSCRIBE_FAILURE = 'A failure occurred while trying to unsubscribe.';
