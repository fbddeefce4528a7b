import { bigserial, customType, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, instant } from './database/columns';

/** One row for each piece of work that must happen only once, whatever the number of nodes. */
export const claims = pgTable('claims', {
  name: text().primaryKey(),
  created_at: createdAt(),
});

export const rateLimits = pgTable(
  'rate_limits',
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    resets_at: instant().notNull(),
  },
  (table) => [index().on(table.resets_at)],
);

/** Holds one row: the key with which the site signs links and cookies. */
export const siteSecrets = pgTable('site_secrets', {
  id: integer().primaryKey(),
  secret: text().notNull(),
});

const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });

/** The socket adapter's: events too large for a NOTIFY, which it deletes within a minute. */
export const socketAttachments = pgTable('socket_io_attachments', {
  id: bigserial({ mode: 'number' }).primaryKey(),
  payload: bytes().notNull(),
  created_at: instant().notNull().defaultNow(),
});
