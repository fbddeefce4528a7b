import type { PointsSummary } from '@brushwork/contracts/api/entries';
import { eq } from 'drizzle-orm';
import { currentWeek, weekSpan } from '../calendar/program';
import { db } from '../platform/database/database';
import { type Member, weekFor } from '../users/member';
import { type PointEntry, pointEntries } from './tables';

export function sumPoints(entries: readonly { points: number }[]): number {
  return entries.reduce((sum, entry) => sum + entry.points, 0);
}

function bySource(entries: PointEntry[]): PointsSummary['weeks'][number]['sources'] {
  return [...new Set(entries.map((entry) => entry.source))].sort().map((source) => {
    const own = entries.filter((entry) => entry.source === source);
    const points = sumPoints(own);
    const average = points / own.length;
    const points_each = own.every((entry) => entry.points === average) ? average : null;
    return { source, count: own.length, points, points_each };
  });
}

/** Points dated outside the program, after its dates were changed, count in the nearest week. */
export async function summarisePoints(member: Member): Promise<PointsSummary> {
  const { user, promotion } = member;
  const entries = await db().select().from(pointEntries).where(eq(pointEntries.user_id, user.id));
  const weekOfEntry = (entry: PointEntry): number =>
    Math.max(1, currentWeek(promotion, entry.recorded_on));

  const length = Math.max(weekFor(member), ...entries.map(weekOfEntry));
  const weeks = Array.from({ length }, (_, index) => {
    const week = index + 1;
    const own = entries.filter((entry) => weekOfEntry(entry) === week);
    return { week, ...weekSpan(promotion, week), points: sumPoints(own), sources: bySource(own) };
  });
  return {
    total_points: sumPoints(entries),
    points_per_wk: weeks.map((week) => week.points),
    weeks,
  };
}
