import type { OurAddresses } from '@brushwork/contracts/api/sign-on-settings';
import { SIGN_ON_PATH } from '@brushwork/contracts/sign-on';
import { dashboardOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { siteOrigin } from '../users/account-mail';

/** On the dashboard's host, so that a provider is set up once for all of an organisation's sites. */
export function ourAddresses(organizationId: number): OurAddresses {
  const base = `${dashboardOrigin()}/sso/${organizationId}`;
  return {
    oidc_callback: `${base}/oidc/callback`,
    saml_metadata: `${base}/saml/metadata`,
    saml_consumer: `${base}/saml/acs`,
    logged_out: `${base}/logged-out`,
    hand_off: `${dashboardOrigin()}/api/sso`,
  };
}

/** In the fragment, which reaches no proxy's log. */
export const ticketAddress = (promotion: PromotionRecord | null, ticket: string): string =>
  `${siteOrigin(promotion)}${SIGN_ON_PATH}#${ticket}`;

export const noticeAddress = (promotion: PromotionRecord | null, query: string): string =>
  `${siteOrigin(promotion)}${SIGN_ON_PATH}?${query}`;
