import type { Entry } from '@brushwork/contracts/api/entries';
import { sql } from 'drizzle-orm';
import { activitiesOf } from '../activities/catalogue';
import { behaviorsOf, fallsOn } from '../behaviors/schedule';
import { addDays, type Day, daysBetween } from '../calendar/days';
import { onlyRow } from '../platform/database/database';
import { gathered } from '../platform/database/gathered';
import { statement, unseen } from '../platform/database/statement';
import type { Credit, Payment } from '../points/ledger';
import { sumPoints } from '../points/summary';
import { pointEntries, scores } from '../points/tables';
import type { Member } from '../users/member';
import { closedReason, windowFor } from './open-days';
import { type EntryActivityRecord, entryActivities, entryNotes } from './tables';

const { placeholder } = sql;

const inSpan = sql`user_id = asked.id
  and recorded_on between ${placeholder('from')} and ${placeholder('to')}`;

interface Ask {
  userId: number;
  from: Day;
  to: Day;
}

interface Span {
  user_id: number;
  logs: Pick<EntryActivityRecord, 'recorded_on' | 'activity_id' | 'feels_value'>[];
  notes: { recorded_on: Day; notes: string }[];
  ledger: Credit[];
  total_points: number | null;
}

const selectSpan = statement<Span>(
  'select_entries',
  sql`
    select
      asked.id as user_id,
      to_json(array(select log from (
        select recorded_on, activity_id, feels_value from ${entryActivities}
        where ${inSpan} and is_logged order by created_at, activity_id) log)) as logs,
      to_json(array(select note from (
        select recorded_on, notes from ${entryNotes} where ${inSpan}) note)) as notes,
      to_json(array(select paid from (
        select recorded_on, source, source_key, label, points from ${pointEntries}
        where ${inSpan} order by id) paid)) as ledger,
      (select total_points from ${scores} where user_id = asked.id)
    from unnest(${unseen('user_ids', 'int[]')}) asked(id)`,
);

const spansBeside = gathered(
  (asks: [Ask, ...Ask[]]) => selectSpan({ ...asks[0], user_ids: asks.map(({ userId }) => userId) }),
  ({ from, to }) => `${from} ${to}`,
);

/** How the ledger names the payment for one activity on one day. */
export function logPayment(day: Day, activityId: number): Payment {
  return { source: 'activity', source_key: `${day}:${activityId}` };
}

interface Entries {
  /** One for each day asked for, whether or not anything was recorded on it. */
  entries: Entry[];
  /** The member's points on all days. */
  total_points: number;
}

export async function readEntries(member: Member, from: Day, to: Day): Promise<Entries> {
  const userId = member.user.id;
  const spans = await spansBeside({ userId, from, to });
  const { logs, notes, ledger, total_points } = onlyRow(
    spans.filter(({ user_id }) => user_id === userId),
  );
  const activities = await activitiesOf(member.promotion.id);
  const behaviors = await behaviorsOf(member.promotion);
  const window = windowFor(member);

  const entries = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => {
    const day = addDays(from, index);
    const logged = logs.filter((log) => log.recorded_on === day);
    const paid = ledger.filter((entry) => entry.recorded_on === day);
    const reason = closedReason(window, day);
    return {
      recorded_on: day,
      is_recorded: logged.length > 0,
      available: day <= window.today,
      locked: reason !== null,
      locked_reason: reason,
      notes: notes.find((note) => note.recorded_on === day)?.notes ?? '',
      total_points: sumPoints(paid),
      entry_activities: logged.map(({ activity_id, feels_value }) => {
        const { source_key } = logPayment(day, activity_id);
        const payment = paid.find((entry) => entry.source_key === source_key);
        const activity = activities.get(activity_id);
        return {
          activity_id,
          feels_value,
          name: activity?.name ?? payment?.label ?? '',
          category: activity?.category ?? '',
          points: payment?.points ?? 0,
        };
      }),
      extra_points: paid.filter((entry) => entry.source !== 'activity'),
      has_extras: day <= window.today && behaviors.some((behavior) => fallsOn(behavior, day)),
    };
  });
  return { entries, total_points: total_points ?? 0 };
}
