import type { SignOnSetup } from '@brushwork/contracts/api/sign-on-settings';
import { SIGN_ON_METHODS, type SignOnMethod } from '@brushwork/contracts/sign-on';
import type { FormItem } from '../kit/form/field-list';
import { checkbox, longText, select, text } from '../kit/form/fields';
import { METHODS } from './methods';

export type SettingsValues = SignOnSetup['settings'] & {
  oidc_client_secret: string;
  saml_metadata: string;
};
type Items = FormItem<SettingsValues>[];

const address = text({ type: 'url', placeholder: 'https://' });
const plain = text({ autoComplete: 'off' });

const oidcFields = (hasSecret: boolean): Items => [
  {
    name: 'oidc_issuer',
    label: 'Issuer',
    hint: 'The address before /.well-known/openid-configuration.',
    control: address,
  },
  { name: 'oidc_client_id', label: 'Client ID', control: plain },
  {
    name: 'oidc_client_secret',
    label: 'Client secret',
    hint: hasSecret ? 'One is stored. Leave this blank to keep it.' : 'It is never shown again.',
    control: text({ type: 'password', autoComplete: 'new-password' }),
  },
  {
    name: 'oidc_scopes',
    label: 'More scopes',
    hint: 'Besides openid, email and profile, with spaces between them.',
    control: plain,
  },
];

const SAML_PROVIDER_FIELDS: Items = [
  { name: 'saml_entity_id', label: 'Entity ID', control: plain },
  { name: 'saml_sign_on_url', label: 'Sign-on address', control: address },
  { name: 'saml_logout_url', label: 'Single logout address', control: address },
  {
    name: 'saml_certificates',
    label: 'Signing certificates',
    hint: 'In PEM form. Give both while the provider changes from one to the next.',
    control: longText(),
  },
];

const samlFields = ({ saml_metadata }: SettingsValues): Items => [
  {
    name: 'saml_metadata',
    label: "The provider's metadata",
    hint: 'Paste its XML here, or fill in the details yourself.',
    control: longText({ rows: 3 }),
  },
  ...(saml_metadata.trim() ? [] : SAML_PROVIDER_FIELDS),
  {
    name: 'saml_subject_attribute',
    label: 'Identifying attribute',
    hint: 'One that never changes for a person. Blank uses the NameID.',
    control: plain,
  },
];

const PORTAL_FIELDS: Items = [
  {
    name: 'portal_url',
    label: 'Portal address',
    hint: 'Visitors are sent here, with the page that they want in "url".',
    control: address,
  },
];

export function settingsFields(values: SettingsValues, hasSecret: boolean): Items {
  const ownFields: Record<SignOnMethod, Items> = {
    oidc: oidcFields(hasSecret),
    saml: samlFields(values),
    portal: PORTAL_FIELDS,
  };
  return [
    {
      name: 'method',
      label: 'Method',
      control: select(SIGN_ON_METHODS.map((value) => ({ value, label: METHODS[value].label }))),
    },
    ...ownFields[values.method],
    {
      name: 'logout_url',
      label: 'Address after logout',
      hint: "Blank uses the provider's own logout, if it has one.",
      control: address,
    },
    {
      name: 'trusts_email',
      label: "Trust the provider's email addresses",
      hint: "Only if people can't choose their own. An address then opens the account that already has it.",
      control: checkbox,
    },
    {
      name: 'is_sso_enabled',
      label: 'Enable single sign-on',
      hint: 'Passwords stop working in all its promotions, except for Masters. Save and test first.',
      control: checkbox,
    },
  ];
}
