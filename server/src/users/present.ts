import type { Person, User } from '@brushwork/contracts/api/users';
import { USER_FLAGS, type UserFlags } from '@brushwork/contracts/flags';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { imageOf } from '../files/addresses';
import { isWallExpert } from '../moderation/rights';
import { scoreOf } from '../points/ledger';
import { promotionById } from '../promotions/queries';
import { teamOf } from '../teams/membership';
import { type UserRecord, users } from './tables';

/** The columns to select for `presentPerson`. */
export const personColumns = {
  id: users.id,
  first_name: users.first_name,
  last_name: users.last_name,
  image_file_id: users.image_file_id,
};
export type PersonRecord = Pick<UserRecord, keyof typeof personColumns>;

export function fullName(person: Pick<UserRecord, 'first_name' | 'last_name'>): string {
  return `${person.first_name} ${person.last_name}`;
}

export function presentPerson({ id, first_name, last_name, image_file_id }: PersonRecord): Person {
  const full_name = fullName({ first_name, last_name });
  return { id, profile: { first_name, last_name, full_name, image: imageOf(image_file_id) } };
}

export async function presentUser(user: UserRecord): Promise<User> {
  const promotion = user.promotion_id ? await promotionById(user.promotion_id) : undefined;
  const { total_points, days_logged } = await scoreOf(user.id);
  const team = promotion && (await teamOf({ user, promotion }));
  const flags = USER_FLAGS.map((flag) => [flag, user.flags[flag] ?? false]);
  return {
    id: user.id,
    role: user.role,
    email: user.email,
    is_email_verified: user.email_verified_at !== null,
    promotion_id: user.promotion_id,
    location_id: user.location_id,
    is_wall_expert: isWallExpert(user),
    profile: {
      ...presentPerson(user).profile,
      time_zone: user.time_zone,
      backlog_date: user.backlog_date ?? promotion?.starts_on ?? null,
      gender: user.gender,
      birthday: user.birthday,
      phone: user.phone,
      address: user.address,
      social_media: user.social_media,
    },
    team_id: team?.id ?? null,
    team_name: team?.name ?? null,
    on_official_team: team?.status === TEAM_STATUS.official,
    total_points,
    days_logged,
    goal: user.goal ?? promotion?.default_goal ?? 0,
    opted_in_individual_leaderboard: user.opted_in_individual_leaderboard,
    opted_in_friends_leaderboard: user.opted_in_friends_leaderboard,
    flags: Object.fromEntries(flags) as UserFlags,
    created_at: user.created_at.toISOString(),
  };
}
