import { type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { entryActivities } from '../entries/tables';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { scores } from '../points/tables';
import { teamMembers } from '../teams/tables';
import { users } from '../users/tables';

// Facts about each row of a query of `users`.

/** For `users` or an alias of it. Null where a left join found nobody. */
export function nameOf(person: Record<'first_name' | 'last_name', AnyPgColumn>): SQL<string> {
  return sql`${person.first_name} || ' ' || ${person.last_name}`;
}

export const BY_NAME = [sql`lower(${users.last_name})`, sql`lower(${users.first_name})`, users.id];

export function matchesNameOrAddress(search: string | undefined): SQL | undefined {
  return hasEveryWord(folded(sql`${nameOf(users)} || ' ' || ${users.email}`), search ?? '');
}

export const totalPoints = sql<number>`coalesce(
  (select s.total_points from ${scores} s where s.user_id = ${users}.id), 0)`;

export const lastLoggedOn = sql<string | null>`(
  select max(e.recorded_on) from ${entryActivities} e where e.user_id = ${users}.id and e.is_logged)`;

/** Their team's id in a competition, or null. */
export function teamIdIn(competitionId: number | undefined): SQL<number | null> {
  return sql`(select m.team_id from ${teamMembers} m
    where m.user_id = ${users}.id and m.competition_id = ${competitionId ?? 0})`;
}
