import { type Entry, entryRoutes } from '@brushwork/contracts/api/entries';
import type { Day } from '../calendar/days';
import { weekCount, weekSpan } from '../calendar/program';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { invalid } from '../platform/errors';
import { scoreOf } from '../points/ledger';
import { summarisePoints } from '../points/summary';
import { type Member, weekFor } from '../users/member';
import { logActivity, saveNote, unlogActivity } from './logging';
import { readEntries, readEntry } from './read-entries';

async function weekOfEntries(member: Member, week: number): Promise<{ data: Entry[] }> {
  const weeks = weekCount(member.promotion);
  if (week > weeks) throw invalid(`Week Number must be ${weeks} or less`, 'wk');
  const { starts_on, ends_on } = weekSpan(member.promotion, week);
  return { data: await readEntries(member, starts_on, ends_on) };
}

async function changedEntry(
  member: Member,
  day: Day,
): Promise<{ data: Entry; meta: { total_points: number } }> {
  return { data: await readEntry(member, day), meta: await scoreOf(member.user.id) };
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
      await logActivity(call, { day: date, activityId: activity_id }, call.body.feels_value);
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
