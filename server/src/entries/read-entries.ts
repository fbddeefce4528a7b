import type { Entry } from '@brushwork/contracts/api/entries';
import { and, between, eq, type SQL, sql } from 'drizzle-orm';
import { activitiesOf } from '../activities/catalogue';
import { behaviorsOf, fallsOn } from '../behaviors/schedule';
import { addDays, type Day, daysBetween } from '../calendar/days';
import { onlyRow, prepared } from '../platform/database/database';
import { type Payment, pointEntriesOf } from '../points/ledger';
import { sumPoints } from '../points/summary';
import type { Member } from '../users/member';
import { closedReason, windowFor } from './open-days';
import { type EntryActivityRecord, entryActivities, entryNotes } from './tables';

const { placeholder } = sql;

function inSpan(table: typeof entryActivities | typeof entryNotes): SQL | undefined {
  return and(
    eq(table.user_id, placeholder('user_id')),
    between(table.recorded_on, placeholder('from'), placeholder('to')),
  );
}

const selectLogs = prepared((database) =>
  database
    .select()
    .from(entryActivities)
    .where(inSpan(entryActivities))
    .orderBy(entryActivities.created_at, entryActivities.activity_id)
    .prepare('select_entry_activities'),
);

const selectNotes = prepared((database) =>
  database.select().from(entryNotes).where(inSpan(entryNotes)).prepare('select_entry_notes'),
);

/** A day's logs, the undone ones too. */
export function logsOn({ user }: Member, day: Day): Promise<EntryActivityRecord[]> {
  return selectLogs().execute({ user_id: user.id, from: day, to: day });
}

/** How the ledger names the payment for one activity on one day. */
export function logPayment(day: Day, activityId: number): Payment {
  return { source: 'activity', source_key: `${day}:${activityId}` };
}

/** One entry for each day from `from` to `to`, whether or not anything was recorded on it. */
export async function readEntries(member: Member, from: Day, to: Day): Promise<Entry[]> {
  const span = { user_id: member.user.id, from, to };
  const logs = await selectLogs().execute(span);
  const notes = await selectNotes().execute(span);
  const ledger = await pointEntriesOf(member.user.id, from, to);
  const activities = await activitiesOf(member.promotion.id);
  const behaviors = await behaviorsOf(member.promotion);
  const window = windowFor(member);

  return Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => {
    const day = addDays(from, index);
    const logged = logs.filter((log) => log.recorded_on === day && log.is_logged);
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
}

export async function readEntry(member: Member, day: Day): Promise<Entry> {
  return onlyRow(await readEntries(member, day, day));
}
