import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { ServerPlace } from '../server-process';

/** The size that the targets are set for, and the one that it is compared with. */
export const LARGE = 50_000;
export const SMALL = 5_000;

/** How many days of history a crowd has. Nobody has logged on the day after them, which is today. */
export const PAST_DAYS = 42;

/** A database of its own, in which one promotion has many participants. */
export interface Crowd extends ServerPlace {
  promotion: Promotion;
  today: string;
  /** Everyone, in a shuffled order. */
  userIds: number[];
}

/** Seeds a crowd of this many people, unless an earlier benchmark of the run has. */
export type CrowdOf = (people: number) => Promise<Crowd>;

export const TOKEN_PREFIX = 'bench-';

/** Every participant has a session, whose token is made from their id. */
export const cookieOf = (userId: number): string => `brushwork_session=${TOKEN_PREFIX}${userId}`;
