import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { defineRoutes } from '../route';
import { SIGN_ON_LIMITS, SIGN_ON_METHODS } from '../sign-on';
import { id, idText, instant, nothing, one, revision, text } from './schemas';

const address = (label: string): z.ZodString => text(label, SIGN_ON_LIMITS.addressLength).trim();
const name = (label: string): z.ZodString => text(label, SIGN_ON_LIMITS.nameLength).trim();

const samlProvider = z.object({
  saml_entity_id: address('Entity ID'),
  saml_sign_on_url: address('Sign-on address'),
  saml_logout_url: address('Single logout address'),
  saml_certificates: text('Signing certificates', SIGN_ON_LIMITS.certificatesLength).trim(),
});
export type SamlProvider = z.infer<typeof samlProvider>;

/** What is not set is blank. */
const editable = samlProvider.extend({
  is_sso_enabled: z.boolean(),
  method: z.enum(SIGN_ON_METHODS),
  /** The provider's email addresses count as verified, unless it says otherwise. */
  trusts_email: z.boolean(),
  /** Where people go after logging out, in place of the provider's own logout. */
  logout_url: address('Address after logout'),
  oidc_issuer: address('Issuer'),
  oidc_client_id: name('Client ID'),
  oidc_scopes: name('More scopes'),
  /** Identifies people in place of the NameID. */
  saml_subject_attribute: name('Identifying attribute'),
  portal_url: address('Portal address'),
});

export const signOnChanges = editable
  .extend({
    /** Blank keeps the stored one. */
    oidc_client_secret: text('Client secret', SIGN_ON_LIMITS.secretLength).trim(),
    /** The provider's XML, which then fills the SAML fields. */
    saml_metadata: text('Metadata', SIGN_ON_LIMITS.metadataLength).trim(),
    revision,
  })
  .partial();
export type SignOnChanges = z.infer<typeof signOnChanges>;

/** What a provider must be told about this site. */
const ourAddresses = z.object({
  oidc_callback: z.string(),
  /** Also the entity ID and the audience. */
  saml_metadata: z.string(),
  saml_consumer: z.string(),
  logged_out: z.string(),
  hand_off: z.string(),
});
export type OurAddresses = z.infer<typeof ourAddresses>;

export const signOnSetup = z.object({
  settings: editable,
  has_client_secret: z.boolean(),
  has_wskey: z.boolean(),
  addresses: ourAddresses,
  revision,
});
export type SignOnSetup = z.infer<typeof signOnSetup>;

export const signOnAccount = z.object({
  signs_on: z.boolean(),
  identities: z.array(
    z.object({
      id,
      issuer: z.string(),
      subject: z.string(),
      udfs: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
      created_at: instant,
    }),
  ),
});
export type SignOnAccount = z.infer<typeof signOnAccount>;

export const signOnSettingsRoutes = defineRoutes({
  'GET /api/organizations/{id}/sso': {
    summary: "An organization's single sign-on settings, without their secrets",
    access: FOR_MASTERS,
    params: { id: idText },
    response: one(signOnSetup),
  },
  'PUT /api/organizations/{id}/sso': {
    summary: "Change an organization's single sign-on",
    access: FOR_MASTERS,
    params: { id: idText },
    body: signOnChanges,
    response: one(signOnSetup),
  },
  'POST /api/organizations/{id}/sso/wskey': {
    summary: "Replace an organization's portal key",
    access: FOR_MASTERS,
    params: { id: idText },
    response: one(z.object({ wskey: z.string() })),
    status: 201,
  },
  'POST /api/organizations/{id}/sso/test': {
    summary: "Test an organization's single sign-on",
    access: FOR_MASTERS,
    params: { id: idText },
    body: z
      .object({
        /** For a portal: a key to check, and the page that it should be asked for. */
        key: name('Key').optional(),
        url: address('Address').optional(),
      })
      .default({}),
    /** The address to open. */
    response: one(z.object({ url: z.string() })),
    audit: 'after',
  },
  'GET /api/users/{id}/sso': {
    summary: 'Who an account is to its providers, and the fields that SSO extras have filled',
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: one(signOnAccount),
  },
  'DELETE /api/users/{id}/sso': {
    summary: 'Unlink an account from single sign-on',
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: nothing,
  },
});
export type SignOnSettingsRoutes = typeof signOnSettingsRoutes;
