import {
  type CacheProvider,
  generateServiceProviderMetadata,
  SAML,
  type SamlConfig,
  ValidateInResponseTo,
} from '@node-saml/node-saml';
import { ourAddresses } from './addresses';
import { checkedSubject, claimIn, flatClaims, SignOnFault } from './identity';
import type { Challenge, Provider } from './provider';
import { bearerRecipients, certificatesIn, isPlainXml } from './saml-xml';
import type { Settings } from './tables';

const CLOCK_TOLERANCE_MS = 120_000;
const TRANSIENT = 'urn:oasis:names:tc:SAML:2.0:nameid-format:transient';
const UNSPECIFIED = 'urn:oasis:names:tc:SAML:1.1:nameid-format:unspecified';

type OurSide = Pick<
  SamlConfig,
  'issuer' | 'callbackUrl' | 'logoutCallbackUrl' | 'identifierFormat'
>;

function ourSide(organizationId: number): OurSide {
  const { saml_metadata, saml_consumer, logged_out } = ourAddresses(organizationId);
  return {
    issuer: saml_metadata,
    callbackUrl: saml_consumer,
    logoutCallbackUrl: logged_out,
    identifierFormat: null,
  };
}

/** The library offers logout by POST, which would arrive without its query's signature. */
export function ourMetadata(organizationId: number): string {
  return generateServiceProviderMetadata({
    ...ourSide(organizationId),
    wantAssertionsSigned: true,
  }).replace(/(<SingleLogoutService Binding="[^"]*)HTTP-POST/, '$1HTTP-Redirect');
}

export function samlClient(settings: Settings, more: Partial<SamlConfig> = {}): SAML {
  return new SAML({
    ...ourSide(settings.organization_id),
    idpIssuer: settings.saml_entity_id,
    idpCert: certificatesIn(settings.saml_certificates),
    entryPoint: settings.saml_sign_on_url,
    logoutUrl: settings.saml_logout_url,
    // Providers sign the response, its assertion or both. The library insists on one of the two.
    wantAuthnResponseSigned: false,
    wantAssertionsSigned: false,
    disableRequestedAuthnContext: true,
    acceptedClockSkewMs: CLOCK_TOLERANCE_MS,
    ...more,
  });
}

/**
 * A client that knows of one request only. The trip's row decides whether that request is still
 * open, and takes a single answer, so the library need remember nothing.
 */
function clientFor(settings: Settings, { nonce }: Challenge): SAML {
  const requestId = `_${nonce}`;
  const find = async (id: string | null): Promise<string | null> =>
    id === requestId ? new Date().toISOString() : null;
  const cacheProvider: CacheProvider = {
    saveAsync: async () => null,
    getAsync: find,
    removeAsync: find,
    consumeAsync: find,
  };
  return samlClient(settings, {
    generateUniqueId: () => requestId,
    validateInResponseTo: ValidateInResponseTo.always,
    cacheProvider,
  });
}

const refused = (reason: string): SignOnFault => new SignOnFault('refused', reason);

export const saml: Provider = {
  signOnUrl: (settings, challenge) =>
    clientFor(settings, challenge).getAuthorizeUrlAsync(challenge.state, {}),

  async readAnswer(settings, challenge, answer) {
    const SAMLResponse = answer.get('SAMLResponse') ?? '';
    if (!isPlainXml(Buffer.from(SAMLResponse, 'base64').toString())) {
      throw refused('The answer has a DOCTYPE, or too many elements.');
    }
    const client = clientFor(settings, challenge);
    const { profile } = await client.validatePostResponseAsync({ SAMLResponse });
    if (!profile) throw refused('The answer holds no assertion.');

    // The library only warns of a wrong recipient.
    const { saml_consumer } = ourAddresses(settings.organization_id);
    if (!bearerRecipients(profile.getAssertionXml?.() ?? '').includes(saml_consumer)) {
      throw refused(`The assertion's recipient is not ${saml_consumer}.`);
    }
    const { nameID, nameIDFormat = UNSPECIFIED, nameQualifier, spNameQualifier } = profile;
    const attribute = settings.saml_subject_attribute;
    if (!attribute && nameIDFormat === TRANSIENT) {
      throw refused('The NameID changes at each visit. Name an identifying attribute instead.');
    }
    const claims = flatClaims(profile.attributes ?? {});
    const { sessionIndex } = profile;
    return {
      issuer: settings.saml_entity_id,
      subject: checkedSubject(attribute ? claimIn(claims, attribute) : nameID),
      claims: nameID ? { ...claims, ...flatClaims({ NameID: nameID }) } : claims,
      session: nameID
        ? { saml: { nameID, nameIDFormat, nameQualifier, spNameQualifier, sessionIndex } }
        : {},
    };
  },

  async logoutUrl(settings, session, state) {
    if (!session.saml || !settings.saml_logout_url) return undefined;
    const person = { ...session.saml, issuer: settings.saml_entity_id };
    return samlClient(settings).getLogoutUrlAsync(person, state, {});
  },
};
