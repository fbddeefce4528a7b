import type { OurAddresses } from '@brushwork/contracts/api/sign-on-settings';
import type { SignOnMethod } from '@brushwork/contracts/sign-on';

interface Method {
  label: string;
  /** The addresses that its provider needs, under the names that providers use. */
  addresses: Record<string, keyof OurAddresses>;
}

export const METHODS: Record<SignOnMethod, Method> = {
  oidc: {
    label: 'OpenID Connect',
    addresses: { 'Redirect URI': 'oidc_callback', 'Post-logout redirect URI': 'logged_out' },
  },
  saml: {
    label: 'SAML 2.0',
    addresses: {
      'Metadata, entity ID and audience': 'saml_metadata',
      'Assertion consumer service': 'saml_consumer',
      'Single logout service': 'logged_out',
    },
  },
  portal: { label: 'Portal hand-off', addresses: { 'Hand-off address': 'hand_off' } },
};
