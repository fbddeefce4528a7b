import type { PromotionFlags } from '@brushwork/contracts/flags';
import { NEW_ORGANIZATION } from '@brushwork/contracts/promotion-setup';
import { THEME_NAMES } from '@brushwork/contracts/themes';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { styleCollections } from '../art-supplies/style-tables';
import { files } from '../files/tables';
import { createdAt, day, serialId } from '../platform/database/columns';

export const resellers = pgTable('resellers', {
  id: serialId(),
  name: text().notNull(),
  created_at: createdAt(),
});

export const organizations = pgTable('organizations', {
  id: serialId(),
  reseller_id: integer()
    .notNull()
    .references(() => resellers.id),
  name: text().notNull(),
  password_min_length: integer().notNull().default(NEW_ORGANIZATION.password_min_length),
  password_max_length: integer().notNull().default(NEW_ORGANIZATION.password_max_length),
  password_min_letters: integer().notNull().default(NEW_ORGANIZATION.password_min_letters),
  password_min_numbers: integer().notNull().default(NEW_ORGANIZATION.password_min_numbers),
  password_min_symbols: integer().notNull().default(NEW_ORGANIZATION.password_min_symbols),
  /** A pattern that a password must also match. */
  password_regular_expression_string: text(),
  password_help_message: text(),
  enable_account_lockouts: boolean().notNull().default(true),
  allow_autocomplete: boolean().notNull().default(true),
  /** Kept for an operator's own records. Nothing depends on it. */
  is_staywell: boolean().notNull().default(false),
  created_at: createdAt(),
});

export const promotions = pgTable(
  'promotions',
  {
    id: serialId(),
    organization_id: integer()
      .notNull()
      .references(() => organizations.id),
    parent_promotion_id: integer().references((): AnyPgColumn => promotions.id),
    /** The built-in promotion that holds the starter set. No host leads to it. */
    is_default: boolean().notNull().default(false),
    is_parent: boolean().notNull().default(false),
    name: text().notNull(),
    program_name: text().notNull().default('Brushwork'),
    subdomain: text().notNull().unique(),
    domain: text().unique(),
    theme: text({ enum: THEME_NAMES }).notNull().default('gallery'),
    logo_file_id: uuid().references((): AnyPgColumn => files.id),
    time_zone: text().notNull().default('America/New_York'),

    launch_on: day().notNull(),
    registration_starts_on: day().notNull(),
    registration_ends_on: day().notNull(),
    starts_on: day().notNull(),
    ends_on: day().notNull(),
    logging_ends_on: day().notNull(),
    disabled_on: day(),
    /** On this day the participants and all their data are erased. */
    purge_on: day(),

    /** Opens the site before launch. It is a code to hand round, so it is stored readable. */
    pilot_password: text(),
    is_registration_closed: boolean().notNull().default(false),
    /** Null has no limit. */
    max_participants: integer(),
    /** In lower case. Empty allows any address. */
    allowed_email_domains: text().array().notNull().default([]),
    /** Addresses, in lower case, whose owners become Coordinators on verifying them. */
    coordinators: text().array().notNull().default([]),

    max_activities_day: integer().notNull().default(2),
    entry_points: integer().notNull().default(10),
    trivia_points: integer().notNull().default(5),
    bonus_points: integer().notNull().default(10),
    works_point_value: integer().notNull().default(100),
    default_goal: integer().notNull(),
    /** Null inherits the parent's or the default's collection of styles. */
    collection_id: integer().references(() => styleCollections.id),
    /** The styles of team works. Null uses the same collection as personal ones. */
    default_competition_collection_id: integer().references(() => styleCollections.id),

    point_label: text().notNull().default('Point'),
    point_label_plural: text().notNull().default('Points'),
    friend_label: text().notNull().default('Friend'),
    friend_label_plural: text().notNull().default('Friends'),
    level_label: text().notNull().default('Level'),
    level_label_plural: text().notNull().default('Levels'),
    wall_label: text().notNull().default('Wall'),
    wall_label_plural: text().notNull().default('Walls'),
    attraction_label: text().notNull().default('Attraction'),
    attraction_label_plural: text().notNull().default('Attractions'),
    location_labels: text().array().notNull().default(['Location']),

    /** Store pages of an operator's own mobile app, which must be https addresses. */
    android_app_link: text(),
    ios_app_link: text(),

    flags: jsonb().$type<Partial<PromotionFlags>>().notNull().default({}),
    /** Made by a demo call, for one test. */
    is_fixture: boolean().notNull().default(false),
    /** How far this promotion's clock is ahead of the site's. Read in demo mode only. */
    demo_clock_offset_ms: bigint({ mode: 'number' }).notNull().default(0),
    created_at: createdAt(),
  },
  (table) => [
    uniqueIndex('promotions_one_default').on(table.is_default).where(sql`is_default`),
    index().on(table.organization_id),
    check('promotions_whole_weeks', sql`ends_on > starts_on and (ends_on - starts_on + 1) % 7 = 0`),
    check('promotions_logging_outlasts_program', sql`logging_ends_on >= ends_on`),
    check('promotions_one_level_deep', sql`not (is_parent and parent_promotion_id is not null)`),
    check('promotions_work_costs_points', sql`works_point_value > 0`),
  ],
);

export const locations = pgTable(
  'locations',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    parent_location_id: integer().references((): AnyPgColumn => locations.id),
    name: text().notNull(),
    sequence: integer().notNull().default(0),
  },
  (table) => [index().on(table.promotion_id)],
);
