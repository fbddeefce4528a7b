// SQL that Simple reports and the reporting tables share.
import { type SQL, sql } from 'drizzle-orm';
import type { PromotionRecord } from '../promotions/queries';

/** An instant as the promotion's clocks showed it. */
export function localTime({ time_zone }: PromotionRecord, instant: SQL): SQL {
  return sql`(${instant} at time zone ${time_zone}::text)`;
}

/** The program week of a day. Days before the start are in week 0 or less. */
export function programWeek({ starts_on }: PromotionRecord, day: SQL): SQL {
  return sql`(floor((${day} - ${starts_on}::date) / 7.0)::integer + 1)`;
}

/** A promotion's locations, each with the names on the way down to it. */
export function places({ id }: PromotionRecord): SQL {
  return sql`(
    with recursive tree as (
      select id, name, parent_location_id, id as top_id, array[name] as path
      from locations where promotion_id = ${id} and parent_location_id is null
      union all
      select child.id, child.name, child.parent_location_id, tree.top_id, tree.path || child.name
      from locations child join tree on child.parent_location_id = tree.id
      where child.promotion_id = ${id})
    select * from tree)`;
}

export const teamStatusName = (status: SQL): SQL =>
  sql`case ${status} when 0 then 'Pending' when 1 then 'Official' end`;
