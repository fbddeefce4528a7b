import { THRESHOLD_TYPES } from '@brushwork/contracts/thresholds';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { competitions } from '../competitions/tables';
import { day, serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';
import { promotions } from '../promotions/tables';
import { ownerId } from '../users/tables';

/** A row without a competition is a default: inheritable, undated, and copied to new competitions. */
export const behaviors = pgTable(
  'behaviors',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => behaviors.id),
    competition_id: integer().references(() => competitions.id, { onDelete: 'cascade' }),
    /** The default that it was copied from, whose threshold it shares. */
    default_id: integer().references((): AnyPgColumn => behaviors.id, { onDelete: 'set null' }),
    name: text().notNull(),
    description: text().notNull().default(''),
    start: day(),
    end: day(),
  },
  (table) => [
    unique().on(table.promotion_id, table.origin_id),
    index().on(table.competition_id),
    check(
      'behaviors_dated_in_a_competition',
      sql`competition_id is null or coalesce("start" <= "end", false)`,
    ),
  ],
);
export type BehaviorRecord = typeof behaviors.$inferSelect;

export const behaviorTicks = pgTable(
  'behavior_ticks',
  {
    user_id: ownerId(),
    recorded_on: day().notNull(),
    behavior_id: integer()
      .notNull()
      .references(() => behaviors.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.recorded_on, table.behavior_id] })],
);

/** Optional extra points. */
export const pointThresholds = pgTable(
  'point_thresholds',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    pointable_type: text({ enum: THRESHOLD_TYPES }).notNull().default('Behavior'),
    /** The behaviour that it pays for. Null pays for each one that has no threshold of its own. */
    pointable_id: integer().references(() => behaviors.id, { onDelete: 'cascade' }),
    /** The least steps or minutes that earn it. */
    min: integer(),
    /** The points that it pays. */
    value: integer().notNull(),
    value_label: text().notNull().default(''),
  },
  (table) => [index().on(table.promotion_id), check('point_thresholds_pay', sql`value > 0`)],
);
export type ThresholdRecord = typeof pointThresholds.$inferSelect;
