import type { PromotionFlags } from '@brushwork/contracts/flags';
import { eq } from 'drizzle-orm';
import { addDays, type Day } from '../calendar/days';
import { dayIn } from '../calendar/zones';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { createOrganization, createPromotion, createReseller } from '../promotions/create';
import { DEMO_SUBDOMAIN } from '../promotions/hosts';
import { findPromotions, type PromotionRecord } from '../promotions/queries';
import { locations, promotions } from '../promotions/tables';
import { superCoordinatorPromotions } from '../users/tables';
import { createDemoAccount, DEMO_PILOT_PASSWORD } from './accounts';

export type DemoName = typeof DEMO_SUBDOMAIN | 'finale' | 'soon';

const ZONE = 'America/New_York';

/** Features that are off by default. The flags left out hide things or ask for outside set-up. */
const EVERYTHING_ON: Partial<PromotionFlags> = {
  all_crop_sizes: true,
  is_automatic_wall_post_enabled: true,
  is_eligibility_displayed: true,
  is_location_displayed: true,
  is_show_location_leaderboard: true,
  is_teams_enabled: true,
  is_time_zone_displayed: true,
  is_timeout_enabled: true,
  show_opt_in_participation_link: true,
};

const SITES: Record<string, string[]> = {
  East: ['Boston', 'Raleigh'],
  Central: ['Chicago', 'Tulsa'],
  West: ['Portland', 'Tucson'],
};

async function addLocations({ id: promotion_id }: PromotionRecord): Promise<void> {
  for (const [sequence, [name, offices]] of Object.entries(SITES).entries()) {
    const region = onlyRow(
      await db().insert(locations).values({ promotion_id, name, sequence }).returning(),
    );
    const office = { promotion_id, parent_location_id: region.id };
    await db()
      .insert(locations)
      .values(offices.map((city, position) => ({ ...office, name: city, sequence: position })));
  }
}

async function addStaff(reseller_id: number, assigned: PromotionRecord[]): Promise<void> {
  await createDemoAccount('master', { role: 'Master', first_name: 'Morgan', last_name: 'Ashby' });
  await createDemoAccount('poster', { role: 'Poster', first_name: 'Paloma', last_name: 'Reyes' });
  await createDemoAccount('reseller', {
    role: 'Reseller',
    reseller_id,
    first_name: 'Rhys',
    last_name: 'Calloway',
  });
  const { id: user_id } = await createDemoAccount('super', {
    role: 'Super Coordinator',
    first_name: 'Sunita',
    last_name: 'Menon',
  });
  await db()
    .insert(superCoordinatorPromotions)
    .values(assigned.map(({ id }) => ({ user_id, promotion_id: id })));
}

/** Three promotions, dated from today: one under way, one just ended and one not yet launched. */
export async function createDemoPromotions(): Promise<void> {
  const today = dayIn(ZONE, now());
  const reseller_id = await createReseller('Example Benefits');
  const larkfield = await createOrganization({ reseller_id, name: 'Larkfield & Co.' });
  const tidewell = await createOrganization({ reseller_id, name: 'Tidewell Freight' });
  const common = { time_zone: ZONE, flags: EVERYTHING_ON, location_labels: ['Region', 'Office'] };

  const demo = await createPromotion({
    ...common,
    organization_id: larkfield.id,
    name: 'Larkfield: six good weeks',
    subdomain: DEMO_SUBDOMAIN,
    starts_on: addDays(today, -16),
    weeks: 6,
  });
  const finale = await createPromotion({
    ...common,
    organization_id: tidewell.id,
    name: 'Tidewell: the long canvas',
    subdomain: 'finale',
    theme: 'harbour',
    starts_on: addDays(today, -56),
    weeks: 8,
  });
  const soon = await createPromotion({
    ...common,
    organization_id: larkfield.id,
    name: 'Larkfield: the next season',
    subdomain: 'soon',
    theme: 'tree',
    pilot_password: DEMO_PILOT_PASSWORD,
    registration_starts_on: today,
    starts_on: addDays(today, 21),
    weeks: 6,
  });

  for (const promotion of [demo, finale, soon]) await addLocations(promotion);
  await addStaff(reseller_id, [demo, soon]);
}

export async function demoPromotion(name: DemoName): Promise<PromotionRecord> {
  return onlyRow(await findPromotions(eq(promotions.subdomain, name)));
}

/** The day of the first start, even if seeding was interrupted and goes on another day. */
export function seededOn(promotion: PromotionRecord): Day {
  return dayIn(promotion.time_zone, promotion.created_at);
}
