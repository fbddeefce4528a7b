import type { PromotionFlag } from '@brushwork/contracts/flags';
import { sql } from 'drizzle-orm';
import { identifierLabel } from '../../eligibility/label';
import { locationTree } from '../../locations/tree';
import type { PromotionRecord } from '../../promotions/queries';
import { localTime, places } from '../expressions';
import { type Field, field, type Join } from './field';

const place: Join = ({ scope }) =>
  sql`left join ${places(scope.promotion)} place on place.id = users.location_id`;
const roster: Join = () => sql`left join eligibilities roster on roster.user_id = users.id`;

/** The default promotion offers every field, since its reports are for all the others. */
function when(promotion: PromotionRecord, isUsed: boolean, ...fields: Field[]): Field[] {
  return isUsed || promotion.is_default ? fields : [];
}

function flagged(promotion: PromotionRecord, flag: PromotionFlag, ...fields: Field[]): Field[] {
  return when(promotion, promotion.flags[flag], ...fields);
}

export async function participantFields(promotion: PromotionRecord): Promise<Field[]> {
  const { roots } = await locationTree(promotion.id);
  const { is_eligibility_displayed, is_verification_enabled } = promotion.flags;
  const atPlace = { join: place };
  return [
    field('first_name', 'First Name', 'text', sql`users.first_name`),
    field('last_name', 'Last Name', 'text', sql`users.last_name`),
    field('email', 'Email', 'text', sql`users.email`),
    ...when(
      promotion,
      is_eligibility_displayed || is_verification_enabled,
      field('identifier', await identifierLabel(promotion.id), 'text', sql`roster.identifier`, {
        join: roster,
      }),
    ),
    ...when(
      promotion,
      roots.length > 0,
      field('location', 'Location', 'text', sql`place.name`, atPlace),
    ),
    ...when(
      promotion,
      roots.some(({ locations }) => locations.length > 0),
      field('top_level_location', 'Top-Level Location', 'text', sql`place.path[1]`, atPlace),
      field(
        'location_path',
        'Full Location',
        'text',
        sql`array_to_string(place.path, ' / ')`,
        atPlace,
      ),
    ),
    ...flagged(
      promotion,
      'is_gender_displayed',
      field('gender', 'Gender', 'text', sql`users.gender`),
    ),
    ...flagged(
      promotion,
      'is_birthday_displayed',
      field('birthday', 'Birthday', 'date', sql`users.birthday`),
    ),
    ...flagged(promotion, 'is_phone_displayed', field('phone', 'Phone', 'text', sql`users.phone`)),
    ...flagged(
      promotion,
      'is_address_displayed',
      field('address', 'Address', 'text', sql`users.address`),
    ),
    field('role', 'Role', 'text', sql`users.role`),
    field('last_login', 'Last Login', 'datetime', localTime(promotion, sql`users.last_login_at`)),
    field('user_id', 'Participant ID', 'number', sql`users.id`),
  ];
}

export function registrationFields(promotion: PromotionRecord): Field[] {
  const registered = localTime(promotion, sql`users.created_at`);
  const consented = sql`exists (select from participation_consents where user_id = users.id)`;
  return [
    field('registered_on', 'Registered On', 'date', sql`${registered}::date`),
    field('registered_at', 'Registered At', 'datetime', registered),
    field('email_verified', 'Email Verified', 'boolean', sql`users.email_verified_at is not null`),
    field(
      'onboarded',
      'Finished Onboarding',
      'boolean',
      sql`users.flags @> '{"has_seen_tutorial": true}'`,
    ),
    field(
      'on_leaderboard',
      'On Leaderboard',
      'boolean',
      sql`users.opted_in_individual_leaderboard`,
    ),
    ...flagged(
      promotion,
      'show_opt_in_participation_link',
      field('consented', 'Opted In for Participation', 'boolean', consented),
    ),
  ];
}
