import type { FeelsValue } from '@brushwork/contracts/api/entries';
import { sql } from 'drizzle-orm';
import { unlockedActivity } from '../activities/catalogue';
import { userActivities } from '../activities/tables';
import type { Day } from '../calendar/days';
import { now } from '../platform/clock';
import { db, onlyRow, prepared } from '../platform/database/database';
import { statement } from '../platform/database/statement';
import { domainEvent } from '../platform/domain-events';
import { conflict } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { changeDaysLogged, credit, reverse, withMemberLock } from '../points/ledger';
import type { Member } from '../users/member';
import { works } from '../works/tables';
import { requireOpenDay } from './open-days';
import { logPayment } from './read-entries';
import { type EntryActivityRecord, entryActivities, entryNotes } from './tables';

const { placeholder } = sql;

export interface Log {
  day: Day;
  activityId: number;
}

/** Emitted with the member's lock held. `daysLogged` counts this day. */
export const activityLogged = domainEvent<Log & { member: Member; daysLogged: number }>();

/** All that decides whether a log can be made. */
interface Situation {
  /** The day's logs, the undone ones too. */
  logs: Pick<EntryActivityRecord, 'activity_id' | 'is_logged' | 'feels_value'>[];
  is_listed: boolean;
  has_picture: boolean;
}

const isOwn = sql`user_id = ${placeholder('user_id')}`;

const selectSituation = statement<Situation>(
  'select_log_situation',
  sql`
    select
      to_json(array(select log from (
        select activity_id, is_logged, feels_value from ${entryActivities}
        where ${isOwn} and recorded_on = ${placeholder('day')}) log)) as logs,
      exists(select from ${userActivities}
        where ${isOwn} and activity_id = ${placeholder('activityId')} and is_active) as is_listed,
      exists(select from ${works}
        where ${isOwn} and completed_on is null and painting_id is not null) as has_picture`,
);

async function situationOf({ user }: Member, log: Log): Promise<Situation> {
  return onlyRow(await selectSituation({ user_id: user.id, ...log }));
}

const upsertLog = prepared((database) =>
  database
    .insert(entryActivities)
    .values({
      user_id: placeholder('user_id'),
      recorded_on: placeholder('day'),
      activity_id: placeholder('activityId'),
      is_logged: placeholder('isLogged'),
      feels_value: placeholder('feeling'),
      created_at: placeholder('now'),
    })
    .onConflictDoUpdate({
      target: [entryActivities.user_id, entryActivities.recorded_on, entryActivities.activity_id],
      set: { is_logged: sql`excluded.is_logged`, feels_value: sql`excluded.feels_value` },
    })
    .prepare('upsert_entry_activity'),
);

async function saveLog(
  { user }: Member,
  log: Log & { isLogged: boolean; feeling: FeelsValue | null },
): Promise<void> {
  await upsertLog().execute({ ...log, user_id: user.id, now: now() });
  push(rooms.user(user.id), 'entry.changed', { date: log.day });
}

function requireRoom({ promotion }: Member, loggedCount: number): void {
  const max = promotion.max_activities_day;
  if (loggedCount >= max) {
    const noun = max === 1 ? 'activity' : 'activities';
    throw conflict(`You have logged the daily maximum of ${max} ${noun} for that day.`);
  }
}

/**
 * Logs an activity. If it is logged already, only the feeling changes, so a retry pays nothing.
 * An undefined feeling leaves the one that is there.
 */
export async function logActivity(
  member: Member,
  log: Log,
  given: FeelsValue | null | undefined,
): Promise<void> {
  requireOpenDay(member, log.day);
  await withMemberLock(member, async (score) => {
    const { logs, is_listed, has_picture } = await situationOf(member, log);
    const previous = logs.find(({ activity_id }) => activity_id === log.activityId);
    const feeling = given === undefined ? (previous?.feels_value ?? null) : given;
    if (previous?.is_logged) return saveLog(member, { ...log, isLogged: true, feeling });

    const activity = await unlockedActivity(member, log.activityId);
    if (!is_listed) throw conflict('Add this activity to your list before you log it.');
    const loggedCount = logs.filter(({ is_logged }) => is_logged).length;
    requireRoom(member, loggedCount);
    // Putting back an undone log needs no picture: it may be the one that finished the last work.
    if (!previous && !has_picture) {
      throw conflict('Choose a picture for your next work before you log.');
    }

    await saveLog(member, { ...log, isLogged: true, feeling });
    if (loggedCount === 0) await changeDaysLogged(member, 1);
    await credit(member, {
      ...logPayment(log.day, activity.id),
      label: activity.name,
      recorded_on: log.day,
      points: member.promotion.entry_points,
    });
    const daysLogged = score.days_logged + (loggedCount === 0 ? 1 : 0);
    await activityLogged.emit({ ...log, member, daysLogged });
  });
}

/** Does nothing if the activity isn't logged. */
export async function unlogActivity(member: Member, log: Log): Promise<void> {
  requireOpenDay(member, log.day);
  await withMemberLock(member, async () => {
    const { logs } = await situationOf(member, log);
    const logged = logs.filter(({ is_logged }) => is_logged);
    if (!logged.some(({ activity_id }) => activity_id === log.activityId)) return;

    await saveLog(member, { ...log, isLogged: false, feeling: null });
    if (logged.length === 1) await changeDaysLogged(member, -1);
    await reverse(member, logPayment(log.day, log.activityId));
  });
}

export async function saveNote(member: Member, day: Day, notes: string): Promise<void> {
  requireOpenDay(member, day);
  await db()
    .insert(entryNotes)
    .values({ user_id: member.user.id, recorded_on: day, notes })
    .onConflictDoUpdate({ target: [entryNotes.user_id, entryNotes.recorded_on], set: { notes } });
  push(rooms.user(member.user.id), 'entry.changed', { date: day });
}
