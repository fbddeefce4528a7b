import type { FeelsValue } from '@brushwork/contracts/api/entries';
import type { ActivityFeelings } from '@brushwork/contracts/api/results';
import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { activitiesOf } from '../activities/catalogue';
import { entryActivities } from '../entries/tables';
import { db } from '../platform/database/database';
import type { Member } from '../users/member';
import { helpfulness } from './rules';

const { activity_id, feels_value, user_id } = entryActivities;

const timesFelt = (feeling: FeelsValue): SQL<number> =>
  sql`count(*) filter (where ${eq(feels_value, feeling)})`;

/** Feelings are private. Nothing that serves staff may call this. */
export async function whatHelps({ user, promotion }: Member): Promise<ActivityFeelings[]> {
  const activities = await activitiesOf(promotion.id);
  const rows = await db()
    .select({ activity_id, better: timesFelt(1), same: timesFelt(0), worse: timesFelt(-1) })
    .from(entryActivities)
    .where(and(eq(user_id, user.id), isNotNull(feels_value)))
    .groupBy(activity_id);
  return rows
    .map((row) => ({ ...row, name: activities.get(row.activity_id)?.name ?? '' }))
    .sort((a, b) => helpfulness(b) - helpfulness(a) || a.activity_id - b.activity_id);
}
