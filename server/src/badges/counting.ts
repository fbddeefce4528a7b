import type { BadgeCategory } from '@brushwork/contracts/badges';
import { query } from '../platform/database/database';
import type { Member } from '../users/member';
import { award } from './award';
import { badgesOnOffer } from './catalogue';
import { targetOf } from './rules';
import type { BadgeRecord } from './tables';

async function reached(
  { promotion }: Member,
  category: BadgeCategory,
  count: number,
): Promise<BadgeRecord[]> {
  const offered = await badgesOnOffer(promotion);
  return offered.filter(
    (badge) => badge.category === category && targetOf(badge, promotion) <= count,
  );
}

/** Days rise one at a time, so only a count that lands on a goal needs the database. */
export async function countDays(member: Member, daysLogged: number): Promise<void> {
  const due = await reached(member, 'days_logged', daysLogged);
  if (due.some((badge) => targetOf(badge, member.promotion) === daysLogged)) {
    await award(member, due);
  }
}

/**
 * Counts a deed unless it has been counted. It locks that member's count, so a transaction that
 * counts for several people takes them in order of id.
 */
export async function countDeed(
  member: Member,
  category: BadgeCategory,
  subject: string | number,
): Promise<void> {
  const [counted] = await query<{ count: number }>(
    `with fresh as (
       insert into deeds (user_id, category, subject) values ($1, $2, $3)
       on conflict do nothing returning user_id, category)
     insert into deed_counts (user_id, category, count) select user_id, category, 1 from fresh
     on conflict (user_id, category) do update set count = deed_counts.count + 1
     returning count`,
    [member.user.id, category, String(subject)],
  );
  if (counted) await award(member, await reached(member, category, counted.count));
}
