import { randomBytes } from 'node:crypto';
import type { CreatedFixture, Fixture } from '@brushwork/contracts/api/demo';
import { activitiesUpTo } from '../activities/catalogue';
import { picturesOf, stylesOf } from '../art-supplies/supplies';
import { addDays, earlier } from '../calendar/days';
import { weekSpan } from '../calendar/program';
import { dayIn, requireTimeZone } from '../calendar/zones';
import { logActivity } from '../entries/logging';
import { now, offsetTo, withOffset } from '../platform/clock';
import { transaction } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { createOrganization, createPromotion, createReseller } from '../promotions/create';
import { promotionOrigin } from '../promotions/hosts';
import { presentPromotion } from '../promotions/present';
import type { PromotionRecord } from '../promotions/queries';
import type { Member } from '../users/member';
import { changeWork } from '../works/change-work';
import { currentWork } from '../works/progress';
import { createDemoAccount, DEMO_PASSWORD, OLD_HAND } from './accounts';
import { onDay, passQuiz } from './acting';
import { addFixtureCompetition } from './fixture-teams';
import { giveFixtureJourney } from './journeys';

type FixtureUser = Fixture['users'][number];

async function createFixturePromotion(fixture: Fixture, offset: number): Promise<PromotionRecord> {
  const { weeks, time_zone, flags, works_point_value, max_activities_day } = fixture;
  requireTimeZone(time_zone);
  const today = dayIn(time_zone, now());
  const starts_on = fixture.starts_on ?? addDays(today, 1 - fixture.day);
  const subdomain = `test-${randomBytes(5).toString('hex')}`;
  const reseller_id = await createReseller(`Reseller of ${subdomain}`);
  const organization = await createOrganization({ reseller_id, name: 'Test Company' });
  return createPromotion({
    organization_id: organization.id,
    name: subdomain,
    subdomain,
    starts_on,
    launch_on: fixture.launched ? addDays(earlier(today, starts_on), -7) : addDays(today, 1),
    weeks,
    time_zone,
    flags: { ...(fixture.competition && { is_teams_enabled: true }), ...flags },
    works_point_value,
    max_activities_day,
    ...(fixture.pilot_password && {
      pilot_password: fixture.pilot_password,
      registration_starts_on: today,
    }),
    is_registration_closed: fixture.is_registration_closed,
    max_participants: fixture.max_participants,
    allowed_email_domains: fixture.allowed_email_domains,
    coordinators: fixture.coordinators,
    android_app_link: fixture.android_app_link,
    ios_app_link: fixture.ios_app_link,
    is_fixture: true,
    demo_clock_offset_ms: offset,
  });
}

/** Always the first picture and style, so that the site paints it only once for all tests. */
async function ensurePicture(member: Member): Promise<void> {
  const work = await currentWork(member);
  if (work.painting_id) return;
  const [picture] = await picturesOf(member.promotion);
  const [style] = await stylesOf(member.promotion.id);
  await changeWork(member, work.id, { works_image_id: picture?.id, style_id: style?.id });
}

async function giveHistory(member: Member, { picture, quizzes, logs }: FixtureUser): Promise<void> {
  const { promotion } = member;
  if (picture) await ensurePicture(member);

  const passed = (await activitiesUpTo(promotion.id, Infinity)).slice(0, quizzes);
  for (const activity of passed) {
    const { starts_on } = weekSpan(promotion, activity.week_available);
    await onDay(member, starts_on, '09:00', () => passQuiz(member, activity));
  }

  const daily = passed.slice(0, promotion.max_activities_day);
  for (let count = 0; count < logs; count += 1) {
    const activity = daily[count % daily.length];
    if (!activity) throw invalid('A user needs a passed quiz to have logs.', 'users');
    const day = addDays(promotion.starts_on, Math.floor(count / daily.length));
    await onDay(member, day, '12:00', async () => {
      await ensurePicture(member);
      await logActivity(member, { day, activityId: activity.id }, 1);
    });
  }
}

async function createFixtureUser(promotion: PromotionRecord, wanted: FixtureUser): Promise<Member> {
  const { name, role, time_zone, onboarded, seen_tutorials } = wanted;
  const user = await createDemoAccount(name, {
    promotion_id: promotion.id,
    role,
    time_zone,
    first_name: name.charAt(0).toUpperCase() + name.slice(1),
    last_name: 'Tester',
    flags: { ...(seen_tutorials && OLD_HAND), has_seen_tutorial: onboarded },
  });
  if (onboarded) await giveFixtureJourney({ user, promotion }, wanted.forms_done);
  await giveHistory({ user, promotion }, wanted);
  return { user, promotion };
}

/** A promotion in its own organisation, on its own subdomain and clock, made by the real rules. */
export function createFixture(fixture: Fixture): Promise<CreatedFixture> {
  const offset = fixture.now ? offsetTo(new Date(fixture.now)) : 0;
  return withOffset(offset, () =>
    transaction(async () => {
      const promotion = await createFixturePromotion(fixture, offset);
      const users: CreatedFixture['users'] = [];
      const people = new Map<string, Member>();
      for (const wanted of fixture.users) {
        const { user } = await createFixtureUser(promotion, wanted);
        people.set(wanted.name, { user, promotion });
        users.push({ id: user.id, name: wanted.name, email: user.email });
      }
      if (fixture.competition) await addFixtureCompetition(promotion, fixture.competition, people);
      return {
        promotion: await presentPromotion(promotion, null),
        origin: promotionOrigin(promotion),
        password: DEMO_PASSWORD,
        users,
      };
    }),
  );
}
