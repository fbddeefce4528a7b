import type { PromotionFlag } from './flags';
import { COORDINATOR_OR_ABOVE, DASHBOARD_ROLES, type Role } from './roles';

/** Who may make a call. The server applies it before it reads the body. */
export interface AccessRule {
  /** `anyone` includes visitors who are signed out. */
  who: 'anyone' | readonly Role[];
  /** A promotion flag that must be on. */
  flag?: PromotionFlag;
  /** The call exists only on a site in demo mode. */
  demoOnly?: true;
  /** The call also works on a host with no promotion, and in a promotion that has closed. */
  anyHost?: true;
  /**
   * The call is for the account's owner in person: it shows or changes what staff may never see, or
   * touches credentials. A Master who is impersonating them gets a 403.
   */
  private?: true;
  /** The caller proves itself with a token in place of a cookie, so no `Origin` is needed. */
  token?: 'deploy' | 'unsubscribe' | 'device' | 'sign-on';
}

export const FOR_MASTERS = { who: ['Master'], anyHost: true } as const;
export const FOR_COORDINATORS_AND_ABOVE = { who: COORDINATOR_OR_ABOVE, anyHost: true } as const;
/** Includes the local coordinators, so the handler must keep to the caller's scope. */
export const FOR_DASHBOARD = { who: DASHBOARD_ROLES, anyHost: true } as const;

/**
 * What an id in a path names, and so who may reach it. The server keeps one guard for each, and
 * answers 404 when the guard says no.
 */
export interface Subjects {
  /** The host's promotion; on the dashboard host, one that the caller works with. */
  promotion: number;
  /** The caller's own user id. */
  self: number;
  /** For a Master, anybody. For others, a participant in their scope who is not above them. */
  managed_user: number;
  /** A work of the caller's. */
  own_work: number;
  /** A work of the caller's, or one on show in the gallery of a promotion that they reach. */
  visible_work: number;
  /** An activity in the caller's promotion, its own or inherited. */
  activity: number;
  /** A recipe that is not hidden. Before launch, the caller must be signed in. */
  recipe: number;
  /** A tip of the host's promotion whose day has come, on the same terms. */
  released_tip: number;
  /** An item of the host's text, in a category that the caller may read. */
  readable_content: number;
  /** A post or comment that has a place on the caller's screen, if only as flagged. */
  post: number;
  /** A participant of the host's promotion. */
  colleague: number;
  /** A friendship or request that the caller is a side of. */
  own_friendship: number;
  /** A conversation that the caller is a member of. No role reaches anybody else's. */
  conversation: number;
  /** A competition of the host's promotion. */
  competition: number;
  /** A team of the host's promotion that has not been deleted. */
  team: number;
  /** A team that the caller is on. */
  own_team: number;
  /** A team that the caller leads. */
  led_team: number;
  /** An invitation or request between the caller and a team, or of a team that they lead. */
  team_invite: number;
  /** A behaviour of one of the host's competitions. */
  behavior: number;
  /** A roster file of a promotion that the caller works with. */
  eligibility_file: number;
  /** A stored file whose audience includes the caller. */
  file: string;
}
export type Subject = keyof Subjects;
