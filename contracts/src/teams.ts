/** What the server and the browser share about team competitions. docs/teams.md has the rules. */

export const TEAM_FEATURE_NAME = 'Team 400';

export const TEAM_PATHS = {
  home: '/artprize',
  join: '/artprize/join',
  create: '/artprize/create',
  myTeam: '/artprize/myteam',
  manage: '/artprize/myteam/members',
  showcase: '/artprize/awards',
} as const;

export const TEAM_STATUS = { pending: 0, official: 1, deleted: 2 } as const;
export type TeamStatus = (typeof TEAM_STATUS)[keyof typeof TEAM_STATUS];

export const TEAM_LIMITS = {
  nameLength: 50,
  mottoLength: 140,
  messageLength: 500,
  searchLength: 100,
  members: 50,
  competitionDays: 366,
  /** Invitations and requests that one person may send or resend in a day. */
  invitesPerDay: 50,
} as const;

export const TEAMS_PAGE_SIZE = 20;
