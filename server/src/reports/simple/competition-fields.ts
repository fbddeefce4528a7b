import { sql } from 'drizzle-orm';
import { teamStatusName } from '../expressions';
import { type Field, field, type Join } from './field';

/** Keyed by the competition's place in its promotion, so that one report suits every promotion. */
export function competitionFields(competitionId: number | null, position: number): Field[] {
  const key = `competition_${position}`;
  const member = sql.identifier(`${key}_member`);
  const team = sql.identifier(`${key}_team`);
  const join: Join = () =>
    sql`left join team_members ${member}
        on ${member}.user_id = users.id and ${member}.competition_id = ${competitionId}
      left join teams ${team} on ${team}.id = ${member}.team_id`;
  const points = sql`(select sum(week) from unnest(${member}.weekly_points) week)`;
  const suffix = position > 1 ? ` (Competition ${position})` : '';

  return [
    field('on_team', 'On a Team', 'boolean', sql`${team}.id is not null`),
    field('team_name', 'Team Name', 'text', sql`${team}.name`),
    field('team_status', 'Team Status', 'text', teamStatusName(sql`${team}.status`)),
    field('is_leader', 'Team Leader', 'boolean', sql`${member}.is_leader`),
    field('team_size', 'Team Size', 'number', sql`${team}.member_count`),
    field('points', 'Points for Team', 'number', points),
    field('team_average', 'Team Average', 'number', sql`${team}.avg_points`),
  ].map((one) => ({
    ...one,
    key: `${key}.${one.key}`,
    display_name: one.display_name + suffix,
    join,
  }));
}
