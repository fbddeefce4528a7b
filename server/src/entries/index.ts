import { type Entry, entryRoutes } from '@brushwork/contracts/api/entries';
import type { Day } from '../calendar/days';
import { weekCount, weekSpan } from '../calendar/program';
import type { Domain } from '../domain';
import { requireOwnerInPerson } from '../http/access';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { onlyRow } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { summarisePoints } from '../points/summary';
import { type Member, weekFor } from '../users/member';
import { logActivity, saveNote, unlogActivity } from './logging';
import { readEntries } from './read-entries';

type Reader = Member & Pick<Visitor, 'impersonatorId'>;

/** Notes and feelings are for their owner in person. */
function shownTo({ impersonatorId }: Reader, entry: Entry): Entry {
  if (!impersonatorId) return entry;
  const entry_activities = entry.entry_activities.map((log) => ({ ...log, feels_value: null }));
  return { ...entry, notes: '', entry_activities };
}

async function weekOfEntries(member: Reader, week: number): Promise<{ data: Entry[] }> {
  const weeks = weekCount(member.promotion);
  if (week > weeks) throw invalid(`Week Number must be ${weeks} or less`, 'wk');
  const { starts_on, ends_on } = weekSpan(member.promotion, week);
  const { entries } = await readEntries(member, starts_on, ends_on);
  return { data: entries.map((entry) => shownTo(member, entry)) };
}

async function changedEntry(
  member: Reader,
  day: Day,
): Promise<{ data: Entry; meta: { total_points: number } }> {
  const { entries, total_points } = await readEntries(member, day, day);
  return { data: shownTo(member, onlyRow(entries)), meta: { total_points } };
}

export const entriesDomain: Domain = {
  routes: implement(entryRoutes, {
    'GET /api/users/{id}/entries': (call) =>
      weekOfEntries(call, call.query.wk ?? Math.max(1, weekFor(call))),

    'GET /api/users/{id}/entries/week/{week_number}': (call) =>
      weekOfEntries(call, call.params.week_number),

    'PUT /api/entries/{date}': async (call) => {
      await saveNote(call, call.params.date, call.body.notes);
      return changedEntry(call, call.params.date);
    },

    'PUT /api/entries/{date}/activities/{activity_id}': async (call) => {
      const { date, activity_id } = call.params;
      if (call.body.feels_value !== null) requireOwnerInPerson(call);
      const feeling = call.impersonatorId ? undefined : call.body.feels_value;
      await logActivity(call, { day: date, activityId: activity_id }, feeling);
      return changedEntry(call, date);
    },

    'DELETE /api/entries/{date}/activities/{activity_id}': async (call) => {
      const { date, activity_id } = call.params;
      await unlogActivity(call, { day: date, activityId: activity_id });
      return changedEntry(call, date);
    },

    'GET /api/all_activity': async (call) => ({ data: await summarisePoints(call) }),
  }),
};
