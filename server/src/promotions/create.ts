import { defaultGoal } from '@brushwork/contracts/promotion-setup';
import { addDays, type Day } from '../calendar/days';
import { requireTimeZone } from '../calendar/zones';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { type OrganizationRecord, type PromotionRecord, promotionById } from './queries';
import { organizations, promotions, resellers } from './tables';

const LAUNCH_DAYS_BEFORE_START = 14;
const LOGGING_DAYS_AFTER_END = 7;

type PromotionRow = typeof promotions.$inferInsert;

export interface NewPromotion extends Partial<Omit<PromotionRow, 'ends_on'>> {
  organization_id: number;
  name: string;
  subdomain: string;
  starts_on: Day;
  weeks: number;
}

export async function createReseller(name: string): Promise<number> {
  return onlyRow(await db().insert(resellers).values({ name }).returning()).id;
}

export async function createOrganization(
  values: typeof organizations.$inferInsert,
): Promise<OrganizationRecord> {
  return onlyRow(await db().insert(organizations).values(values).returning());
}

type UsualDate =
  'launch_on' | 'registration_starts_on' | 'registration_ends_on' | 'ends_on' | 'logging_ends_on';

/** The dates that follow from a start and a length. */
export function usualSchedule({
  starts_on,
  weeks,
  launch_on = addDays(starts_on, -LAUNCH_DAYS_BEFORE_START),
}: Pick<NewPromotion, 'starts_on' | 'weeks' | 'launch_on'>): Record<UsualDate, Day> {
  const ends_on = addDays(starts_on, weeks * 7 - 1);
  return {
    launch_on,
    registration_starts_on: launch_on,
    registration_ends_on: ends_on,
    ends_on,
    logging_ends_on: addDays(ends_on, LOGGING_DAYS_AFTER_END),
  };
}

/** Dates and the goal that are not given follow from the start and the length. */
export async function createPromotion({ weeks, ...given }: NewPromotion): Promise<PromotionRecord> {
  if (given.time_zone) requireTimeZone(given.time_zone);
  const { launch_on, ends_on, ...usual } = usualSchedule({ ...given, weeks });
  const values: PromotionRow = {
    ...usual,
    default_goal: defaultGoal(weeks),
    ...given,
    launch_on,
    ends_on,
  };
  const { id } = onlyRow(await db().insert(promotions).values(values).returning());
  clearCaches();
  return promotionById(id);
}
