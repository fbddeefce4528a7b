import { X509Certificate } from 'node:crypto';
import type { SamlProvider } from '@brushwork/contracts/api/sign-on-settings';
import { DOMParser } from '@xmldom/xmldom';
import { invalid } from '../platform/errors';

const METADATA = 'urn:oasis:names:tc:SAML:2.0:metadata';
const ASSERTION = 'urn:oasis:names:tc:SAML:2.0:assertion';
const SIGNATURE = 'http://www.w3.org/2000/09/xmldsig#';
const REDIRECT_BINDING = 'urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect';
const BEARER = 'urn:oasis:names:tc:SAML:2.0:cm:bearer';

/** Several times what an answer with hundreds of groups has. Checking signatures is slow work. */
const MAX_TAGS = 5000;

/** A quick look, before any parser is given the text. */
export const isPlainXml = (xml: string): boolean =>
  !/<!(DOCTYPE|ENTITY)/i.test(xml) && xml.split('<').length <= MAX_TAGS;

function parse(xml: string): Document | undefined {
  const errorHandler = (): never => {
    throw new Error('The XML is not well formed.');
  };
  try {
    return isPlainXml(xml)
      ? new DOMParser({ errorHandler }).parseFromString(xml, 'text/xml')
      : undefined;
  } catch {
    return undefined;
  }
}

function within(node: Document | Element | undefined, space: string, name: string): Element[] {
  return node ? Array.from(node.getElementsByTagNameNS(space, name)) : [];
}

/** The certificates in some text, as PEM. One may also be bare base 64, as it is in metadata. */
export function certificatesIn(text: string, field = 'saml_certificates'): string[] {
  const bodies = text.split(/-----[A-Z ]+-----/).filter((body) => body.trim() !== '');
  try {
    return bodies.map((body) => new X509Certificate(Buffer.from(body, 'base64')).toString());
  } catch {
    throw invalid('A signing certificate could not be read. It must be X.509, in PEM form.', field);
  }
}

export function readProviderMetadata(xml: string): SamlProvider {
  const field = 'saml_metadata';
  const entities = within(parse(xml), METADATA, 'EntityDescriptor').flatMap((entity) =>
    within(entity, METADATA, 'IDPSSODescriptor').map((role) => ({ entity, role })),
  );
  const [found, another] = entities;
  if (!found || another) throw invalid('Paste the metadata of one SAML identity provider.', field);

  const service = (name: string): string =>
    within(found.role, METADATA, name)
      .find((element) => element.getAttribute('Binding') === REDIRECT_BINDING)
      ?.getAttribute('Location') ?? '';
  const certificates = within(found.role, METADATA, 'KeyDescriptor')
    .filter((key) => key.getAttribute('use') !== 'encryption')
    .flatMap((key) => within(key, SIGNATURE, 'X509Certificate'))
    .flatMap(({ textContent }) => certificatesIn(textContent ?? '', field));
  const provider = {
    saml_entity_id: found.entity.getAttribute('entityID') ?? '',
    saml_sign_on_url: service('SingleSignOnService'),
    saml_logout_url: service('SingleLogoutService'),
    saml_certificates: certificates.join('').trim(),
  };
  if (provider.saml_entity_id && provider.saml_sign_on_url && provider.saml_certificates) {
    return provider;
  }
  const needs = 'an entity ID, a signing certificate and an HTTP-Redirect sign-on service';
  throw invalid(`The metadata must have ${needs}.`, field);
}

/** The addresses to which an assertion may be carried by whoever holds it. */
export function bearerRecipients(assertionXml: string): (string | null)[] {
  return within(parse(assertionXml), ASSERTION, 'SubjectConfirmation')
    .filter((confirmation) => confirmation.getAttribute('Method') === BEARER)
    .flatMap((confirmation) => within(confirmation, ASSERTION, 'SubjectConfirmationData'))
    .map((data) => data.getAttribute('Recipient'));
}
