import type { Competition } from '@brushwork/contracts/api/promotions';
import type { User } from '@brushwork/contracts/api/users';
import { TEAM_PATHS } from '@brushwork/contracts/teams';

/** Where Team 400 opens for someone, and where the screens that are not theirs send them. */
export function homeFor(
  { team_id, on_official_team }: Pick<User, 'team_id' | 'on_official_team'>,
  { during_enrollment }: Pick<Competition, 'during_enrollment'>,
): string {
  if (on_official_team) return TEAM_PATHS.myTeam;
  if (!during_enrollment) return TEAM_PATHS.showcase;
  return team_id ? TEAM_PATHS.myTeam : TEAM_PATHS.join;
}

/** The week in an address, if it has begun. Week 1 can be seen before play starts. */
export function weekIn(text: string | undefined, competition: Competition): number | undefined {
  const week = Number(text);
  return Number.isInteger(week) && week >= 1 && week <= latestWeek(competition) ? week : undefined;
}

export const latestWeek = ({ current_week }: Competition): number => Math.max(1, current_week);

export const teamPath = (id: number): string => `${TEAM_PATHS.home}/teams/${id}`;
