import { EXTRA_PATHS, EXTRA_TYPES, SIGN_ON_METHODS } from '@brushwork/contracts/sign-on';
import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { organizations, promotions } from '../promotions/tables';
import { sessions } from '../sessions/tables';
import { ownerId } from '../users/tables';
import type { Identity, ProviderSession } from './identity';

const setting = () => text().notNull().default('');
const promotionId = () => integer().references(() => promotions.id, { onDelete: 'cascade' });

export const signOnSettings = pgTable('sign_on_settings', {
  organization_id: integer()
    .primaryKey()
    .references(() => organizations.id, { onDelete: 'cascade' }),
  is_sso_enabled: boolean().notNull().default(false),
  method: text({ enum: SIGN_ON_METHODS }).notNull().default('oidc'),
  trusts_email: boolean().notNull().default(false),
  logout_url: setting(),
  oidc_issuer: setting(),
  oidc_client_id: setting(),
  /** Readable, because it must be sent to the provider. No call returns it. */
  oidc_client_secret: setting(),
  oidc_scopes: setting(),
  saml_entity_id: setting(),
  saml_sign_on_url: setting(),
  saml_logout_url: setting(),
  /** One or more, in PEM form. */
  saml_certificates: setting(),
  saml_subject_attribute: setting(),
  portal_url: setting(),
  wskey_hash: text().unique(),
});
export type Settings = typeof signOnSettings.$inferSelect;

export type Udfs = Record<string, string | number | boolean>;

/** Who an account is to a provider. */
export const signOnIdentities = pgTable(
  'sign_on_identities',
  {
    id: serialId(),
    user_id: ownerId(),
    promotion_id: promotionId().notNull(),
    issuer: text().notNull(),
    subject: text().notNull(),
    /** The user-defined fields that SSO extras fill. */
    udfs: jsonb().$type<Udfs>().notNull().default({}),
    created_at: createdAt(),
  },
  (table) => [
    unique('sign_on_identities_one_account').on(table.promotion_id, table.issuer, table.subject),
    unique('sign_on_identities_one_person').on(table.user_id, table.issuer),
  ],
);

/** One visit to a provider and back. It is in the database, so any node can take any step. */
export const signOnTrips = pgTable(
  'sign_on_trips',
  {
    id: serialId(),
    organization_id: integer()
      .notNull()
      .references(() => organizations.id, { onDelete: 'cascade' }),
    /** Null for a Master's test, which signs nobody in. */
    promotion_id: promotionId(),
    stage: text({ enum: ['sent', 'answered', 'ticketed', 'registering'] }).notNull(),
    /** A portal's hand-off starts with no state, and with no browser. */
    state_hash: text().unique(),
    browser_hash: text(),
    /** OpenID Connect's nonce, or the ID of a SAML request. */
    nonce: text().notNull(),
    code_verifier: text().notNull(),
    redirect: text().notNull(),
    ticket_hash: text().unique(),
    identity: jsonb().$type<Identity>(),
    /** Why a test's answer was refused. */
    fault: text(),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.browser_hash), index().on(table.expires_at)],
);
export type Trip = typeof signOnTrips.$inferSelect;

/** The provider's session behind one of ours, which logging out names to it. */
export const signOnSessions = pgTable('sign_on_sessions', {
  session_id: integer()
    .primaryKey()
    .references(() => sessions.id, { onDelete: 'cascade' }),
  provider_session: jsonb().$type<ProviderSession>().notNull(),
});

export const ssoExtras = pgTable(
  'sso_extras',
  {
    id: serialId(),
    promotion_id: promotionId().notNull(),
    /** The claim or attribute, as the provider names it. */
    name: text().notNull(),
    data_type: text({ enum: EXTRA_TYPES }).notNull(),
    path: text({ enum: EXTRA_PATHS }).notNull(),
  },
  (table) => [unique('sso_extras_once').on(table.promotion_id, table.name, table.path)],
);
export type Extra = typeof ssoExtras.$inferSelect;
