import type { Day } from '../calendar/days';
import { requireOpenDay } from '../entries/open-days';
import { push, rooms } from '../platform/realtime';
import { withMemberLock } from '../points/ledger';
import type { Member } from '../users/member';

/** Changes a day's ticks or amounts, if the day is open, and tells the member's open tabs. */
export function changeDay<Result>(
  member: Member,
  day: Day,
  work: () => Promise<Result>,
): Promise<Result> {
  requireOpenDay(member, day);
  return withMemberLock(member, async () => {
    const result = await work();
    push(rooms.user(member.user.id), 'entry.changed', { date: day });
    return result;
  });
}
