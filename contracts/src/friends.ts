/** Where one person stands with another. */
export const FRIEND_STATUS = { available: 0, incoming: 1, outgoing: 2, friend: 3 } as const;
export type FriendStatus = (typeof FRIEND_STATUS)[keyof typeof FRIEND_STATUS];

/** Pending, accepted and declined. */
export const FRIENDSHIP_STATUSES = ['P', 'A', 'D'] as const;

export const PEOPLE_PAGE_SIZE = 20;

export const FRIEND_LIMITS = {
  searchLength: 254,
  messageLength: 500,
  requestsPerDay: 100,
  invitationsPerDay: 20,
} as const;
