import type { UserFlags } from '@brushwork/contracts/flags';
import { GENDERS } from '@brushwork/contracts/profile';
import { ROLES } from '@brushwork/contracts/roles';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { createdAt, day, instant, serialId } from '../platform/database/columns';
import { locations, promotions, resellers } from '../promotions/tables';

export const users = pgTable(
  'users',
  {
    id: serialId(),
    /** Null for staff. */
    promotion_id: integer().references(() => promotions.id),
    /** Set for the Reseller role only. */
    reseller_id: integer().references(() => resellers.id),
    location_id: integer().references(() => locations.id),
    role: text({ enum: ROLES }).notNull().default('User'),
    /** Trimmed and in lower case. */
    email: text().notNull(),
    email_verified_at: instant(),
    /** Registered where domains are limited, and counts as signed out until they verify. */
    awaits_verification: boolean().notNull().default(false),
    /** The leaderboard choice of someone who is waiting, which takes effect when they are let in. */
    awaited_opt_in: boolean(),
    password_hash: text(),
    failed_sign_ins: integer().notNull().default(0),
    locked_until: instant(),
    terms_accepted_at: instant(),
    first_name: text().notNull(),
    last_name: text().notNull(),
    gender: text({ enum: GENDERS }),
    birthday: day(),
    phone: text(),
    address: text(),
    social_media: text(),
    image_file_id: uuid().references((): AnyPgColumn => files.id, { onDelete: 'set null' }),
    /** Null follows the promotion. The same goes for the backlog date and the goal. */
    time_zone: text(),
    backlog_date: day(),
    goal: integer(),
    opted_in_individual_leaderboard: boolean().notNull().default(true),
    opted_in_friends_leaderboard: boolean().notNull().default(true),
    /** Makes a participant a wall expert, as Posters and Masters always are. */
    is_wall_expert: boolean().notNull().default(false),
    flags: jsonb().$type<Partial<UserFlags>>().notNull().default({}),
    /** The last weeks whose newly unlocked activities and styles they have been told of. */
    activities_seen_week: integer().notNull().default(1),
    styles_seen_week: integer().notNull().default(1),
    last_login_at: instant(),
    created_at: createdAt(),
  },
  (table) => [
    unique('users_email_per_promotion').on(table.email, table.promotion_id).nullsNotDistinct(),
    index().on(table.promotion_id),
    check(
      'users_staff_have_no_promotion',
      sql`(promotion_id is null) = (role in ('Super Coordinator', 'Reseller', 'Poster', 'Master'))`,
    ),
  ],
);
export type UserRecord = typeof users.$inferSelect;

/** A column for the user whom a row belongs to. The row goes when they do. */
export const ownerId = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const superCoordinatorPromotions = pgTable(
  'super_coordinator_promotions',
  {
    user_id: ownerId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.promotion_id] })],
);

/** The links in account mail. Each works once, and only while the account has that address. */
export const accountTokens = pgTable(
  'account_tokens',
  {
    token_hash: text().primaryKey(),
    user_id: ownerId(),
    purpose: text({ enum: ['verify', 'reset'] }).notNull(),
    email: text().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id)],
);
