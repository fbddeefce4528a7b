import type { RemoteChange, RemoteFailure } from '@brushwork/contracts/api/remotes';
import type { BuildManifest, RemoteManifest } from '@brushwork/contracts/manifest';
import { boolean, foreignKey, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';

const promotionId = () =>
  integer()
    .notNull()
    .references(() => promotions.id, { onDelete: 'cascade' });

/** Every stored build of the shell and the remotes. A row never changes. */
export const builds = pgTable(
  'builds',
  {
    name: text().notNull(),
    version: text().notNull(),
    manifest: json().$type<BuildManifest>().notNull(),
    bytes: integer().notNull(),
    published_by: text().notNull(),
    created_at: createdAt(),
    /** The order of publishing, which a demo's clock does not give. */
    sequence: integer().generatedAlwaysAsIdentity(),
  },
  (table) => [primaryKey({ columns: [table.name, table.version] })],
);

export const buildPointers = pgTable(
  'build_pointers',
  {
    name: text().primaryKey(),
    live_version: text(),
    /** The versions that were live before, latest first. A rollback takes the first. */
    earlier_versions: text().array().notNull().default([]),
    shipped_version: text(),
    pinned: boolean().notNull().default(false),
    enabled: boolean().notNull().default(true),
  },
  (table) => [
    foreignKey({
      name: 'build_pointers_live_fk',
      columns: [table.name, table.live_version],
      foreignColumns: [builds.name, builds.version],
    }),
  ],
);
export type Pointer = typeof buildPointers.$inferSelect;

/** A version that one promotion gets before everybody else. */
export const stagedBuilds = pgTable(
  'staged_builds',
  { promotion_id: promotionId(), name: text().notNull(), version: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.promotion_id, table.name] }),
    foreignKey({
      name: 'staged_builds_build_fk',
      columns: [table.name, table.version],
      foreignColumns: [builds.name, builds.version],
    }),
  ],
);

/** What a test chose for its fixture promotion: a stored version, or a build at an address. */
export const composedBuilds = pgTable(
  'composed_builds',
  {
    promotion_id: promotionId(),
    name: text().notNull(),
    version: text().notNull(),
    elsewhere: json().$type<{ address: string; manifest: RemoteManifest }>(),
  },
  (table) => [primaryKey({ columns: [table.promotion_id, table.name] })],
);

export const deployTokens = pgTable('deploy_tokens', {
  id: serialId(),
  name: text().notNull(),
  label: text().notNull(),
  secret_hash: text().notNull().unique(),
  created_by: text().notNull(),
  created_at: createdAt(),
  last_used_at: instant(),
  revoked_at: instant(),
});

export const remoteChanges = pgTable('remote_changes', {
  id: serialId(),
  name: text().notNull(),
  action: text().$type<RemoteChange['action']>().notNull(),
  version: text(),
  detail: text(),
  actor: text().notNull(),
  created_at: createdAt(),
});

export const remoteFailures = pgTable(
  'remote_failures',
  {
    name: text().notNull(),
    version: text().notNull(),
    kind: text().$type<RemoteFailure['kind']>().notNull(),
    count: integer().notNull(),
    last_message: text().notNull(),
    last_at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.version, table.kind] })],
);
