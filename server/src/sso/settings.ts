import type { SignOnChanges, SignOnSetup } from '@brushwork/contracts/api/sign-on-settings';
import type { SignOnMethod } from '@brushwork/contracts/sign-on';
import { eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { lockForEditing, requireRevision, withRevision } from '../editing/revisions';
import { clearCaches } from '../platform/cache';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { hashToken, randomToken } from '../platform/tokens';
import { organizations } from '../promotions/tables';
import { ourAddresses } from './addresses';
import { readSettings } from './policy';
import { certificatesIn, readProviderMetadata } from './saml-xml';
import { type Settings, signOnSettings } from './tables';

const UNSET: Omit<Settings, 'organization_id'> = {
  is_sso_enabled: false,
  method: 'oidc',
  trusts_email: false,
  logout_url: '',
  oidc_issuer: '',
  oidc_client_id: '',
  oidc_client_secret: '',
  oidc_scopes: '',
  saml_entity_id: '',
  saml_sign_on_url: '',
  saml_logout_url: '',
  saml_certificates: '',
  saml_subject_attribute: '',
  portal_url: '',
  wskey_hash: null,
};

const ADDRESSES = [
  'oidc_issuer',
  'saml_sign_on_url',
  'saml_logout_url',
  'portal_url',
  'logout_url',
] as const;

const NEEDED: Record<SignOnMethod, [field: keyof Settings, label: string][]> = {
  oidc: [
    ['oidc_issuer', 'Issuer'],
    ['oidc_client_id', 'Client ID'],
    ['oidc_client_secret', 'Client secret'],
  ],
  saml: [
    ['saml_entity_id', 'Entity ID'],
    ['saml_sign_on_url', 'Sign-on address'],
    ['saml_certificates', 'A signing certificate'],
  ],
  portal: [['portal_url', 'Portal address']],
};

const lockName = (organizationId: number): string => `sign-on:${organizationId}`;

/** An organisation's settings, blank if it has none yet. */
export async function settingsOfOrganization(id: number): Promise<Settings> {
  const [organization] = await db().select().from(organizations).where(eq(organizations.id, id));
  if (!organization) throw notFound('Organization');
  noteForAudit({ about: organization.name });
  return (await readSettings(id)) ?? { ...UNSET, organization_id: id };
}

export function presentSettings(stored: Settings): SignOnSetup {
  const { organization_id, oidc_client_secret, wskey_hash, ...settings } = stored;
  // Sorted, since a row and the blank settings list their fields in different orders.
  const { revision } = withRevision({ fields: Object.entries(settings).sort() });
  return {
    settings,
    revision,
    has_client_secret: oidc_client_secret !== '',
    has_wskey: wskey_hash !== null,
    addresses: ourAddresses(organization_id),
  };
}

export function requireComplete(settings: Settings): void {
  for (const [field, label] of NEEDED[settings.method]) {
    if (!settings[field]) throw invalid(`${label} is required.`, field);
  }
  if (settings.method === 'portal' && !settings.wskey_hash) {
    throw invalid('The portal needs a key. Save with sign-on off, and make one.', 'is_sso_enabled');
  }
}

function requireSecure(address: string, field: string): void {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isSecure = url?.protocol === 'https:' || (config().demo && url?.protocol === 'http:');
  if (!isSecure) throw invalid("The provider's addresses must start with https://.", field);
}

async function store(settings: Settings): Promise<void> {
  await db()
    .insert(signOnSettings)
    .values(settings)
    .onConflictDoUpdate({ target: signOnSettings.organization_id, set: settings });
  clearCaches();
}

export async function changeSettings(id: number, changes: SignOnChanges): Promise<SignOnSetup> {
  const { revision, saml_metadata, oidc_client_secret, ...fields } = changes;
  await lockForEditing(lockName(id));
  const before = await settingsOfOrganization(id);
  requireRevision(revision, presentSettings(before));
  const fromMetadata = saml_metadata ? readProviderMetadata(saml_metadata) : {};
  const after: Settings = { ...before, ...fields, ...fromMetadata };

  // The stored secret never goes to another issuer, or changing the issuer would reveal it.
  if (after.oidc_issuer !== before.oidc_issuer) after.oidc_client_secret = '';
  if (oidc_client_secret) after.oidc_client_secret = oidc_client_secret;
  for (const field of ADDRESSES) {
    if (after[field]) requireSecure(after[field], field in fromMetadata ? 'saml_metadata' : field);
  }
  certificatesIn(after.saml_certificates);
  if (after.is_sso_enabled) requireComplete(after);
  await store(after);
  return presentSettings(after);
}

/** Only its hash is kept, so this is the one time that the key is seen. */
export async function replaceKey(id: number): Promise<string> {
  await lockForEditing(lockName(id));
  const wskey = randomToken();
  await store({ ...(await settingsOfOrganization(id)), wskey_hash: hashToken(wskey) });
  return wskey;
}
