import type { TeamStatus } from '@brushwork/contracts/teams';
import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { competitions } from '../competitions/tables';
import { files } from '../files/tables';
import { createdAt, day, instant, serialId } from '../platform/database/columns';
import { ownerId, users } from '../users/tables';

export const competitionId = () =>
  integer()
    .notNull()
    .references(() => competitions.id, { onDelete: 'cascade' });

/** The row is also the lock on the team's scores and works. */
export const teams = pgTable(
  'teams',
  {
    id: serialId(),
    competition_id: competitionId(),
    name: text().notNull(),
    motto: text().notNull().default(''),
    image_file_id: uuid().references(() => files.id, { onDelete: 'set null' }),
    status: smallint().$type<TeamStatus>().notNull().default(0),
    /** People may join without the leader's say. */
    accepts_anyone: boolean().notNull().default(false),
    member_count: integer().notNull().default(0),
    total_points: integer().notNull().default(0),
    /** To one decimal place, so that scores that look equal are equal. */
    avg_points: doublePrecision().notNull().default(0),
    created_at: createdAt(),
  },
  (table) => [
    uniqueIndex('teams_name_per_competition')
      .on(table.competition_id, sql`lower(${table.name})`)
      .where(sql`status <> 2`),
    index().on(table.competition_id),
  ],
);
export type TeamRecord = typeof teams.$inferSelect;

export const teamId = () =>
  integer()
    .notNull()
    .references(() => teams.id, { onDelete: 'cascade' });

export const teamMembers = pgTable(
  'team_members',
  {
    user_id: ownerId(),
    competition_id: competitionId(),
    team_id: teamId(),
    is_leader: boolean().notNull().default(false),
    /** Their points in each week of the competition, counted from the ledger until the freeze. */
    weekly_points: integer().array().notNull().default([]),
    nudged_on: day(),
    created_at: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.user_id, table.competition_id] }),
    uniqueIndex('team_members_one_leader').on(table.team_id).where(sql`is_leader`),
    index().on(table.team_id),
  ],
);

export const teamInvites = pgTable(
  'team_invites',
  {
    id: serialId(),
    team_id: teamId(),
    /** Null until the owner of `email` has registered and verified it. */
    user_id: integer().references(() => users.id, { onDelete: 'cascade' }),
    email: text(),
    /** Invited by the team, or requested by the person. */
    invite_type: text({ enum: ['I', 'R'] }).notNull(),
    /** Unresponded, accepted or declined. */
    status: text({ enum: ['U', 'A', 'D'] })
      .notNull()
      .default('U'),
    message: text().notNull().default(''),
    resent: boolean().notNull().default(false),
    updated_at: instant().notNull(),
  },
  (table) => [
    uniqueIndex('team_invites_one_open').on(table.team_id, table.user_id).where(sql`status = 'U'`),
    uniqueIndex('team_invites_one_per_address').on(table.email, table.team_id),
    index().on(table.user_id),
    check('team_invites_user_or_address', sql`(user_id is null) <> (email is null)`),
  ],
);
export type InviteRecord = typeof teamInvites.$inferSelect;
