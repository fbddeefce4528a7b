import { LRUCache } from 'lru-cache';
import * as client from 'openid-client';
import { config } from '../platform/config';
import { log } from '../platform/log';
import { ourAddresses } from './addresses';
import { faultFrom } from './faults';
import { checkedSubject, flatClaims } from './identity';
import type { Provider } from './provider';
import { providerFetch } from './provider-fetch';
import type { Settings } from './tables';

const TIMEOUT_SECONDS = 10;
const CLOCK_TOLERANCE_SECONDS = 120;

/** Each also holds its provider's keys, and fetches them again when it meets a new one. */
const discovered = new LRUCache<string, client.Configuration>({ max: 500, ttl: 10 * 60_000 });

/** In the body where that is offered, since providers disagree on how the header is encoded. */
const withSecret =
  (secret: string): client.ClientAuth =>
  (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (takesPost ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(server, ...request);
  };

async function discover(settings: Settings): Promise<client.Configuration> {
  const { oidc_issuer, oidc_client_id, oidc_client_secret } = settings;
  const key = JSON.stringify([oidc_issuer, oidc_client_id, oidc_client_secret]);
  const known = discovered.get(key);
  if (known) return known;

  const found = await client.discovery(
    new URL(oidc_issuer),
    oidc_client_id,
    { [client.clockTolerance]: CLOCK_TOLERANCE_SECONDS },
    withSecret(oidc_client_secret),
    {
      timeout: TIMEOUT_SECONDS,
      [client.customFetch]: providerFetch,
      execute: [
        // Without this the library relies on TLS alone, and checks no token's signature.
        client.enableNonRepudiationChecks,
        ...(config().demo ? [client.allowInsecureRequests] : []),
      ],
    },
  );
  discovered.set(key, found);
  return found;
}

/** The ID token has proved who it is, so without these the form only has more to ask. */
async function furtherClaims(
  provider: client.Configuration,
  accessToken: string,
  subject: string,
): Promise<object> {
  if (!provider.serverMetadata().userinfo_endpoint) return {};
  return client.fetchUserInfo(provider, accessToken, subject).catch((error: unknown) => {
    log.warn({ fault: faultFrom(error).message }, "A provider's UserInfo could not be read");
    return {};
  });
}

export const oidc: Provider = {
  async signOnUrl(settings, { state, nonce, code_verifier }) {
    return client.buildAuthorizationUrl(await discover(settings), {
      redirect_uri: ourAddresses(settings.organization_id).oidc_callback,
      scope: `openid email profile ${settings.oidc_scopes}`.trim(),
      code_challenge: await client.calculatePKCECodeChallenge(code_verifier),
      code_challenge_method: 'S256',
      state,
      nonce,
    }).href;
  },

  async readAnswer(settings, { state, nonce, code_verifier }, answer) {
    const provider = await discover(settings);
    const callback = new URL(`${ourAddresses(settings.organization_id).oidc_callback}?${answer}`);
    const tokens = await client.authorizationCodeGrant(provider, callback, {
      pkceCodeVerifier: code_verifier,
      expectedState: state,
      expectedNonce: nonce,
    });
    const signed = tokens.claims();
    const subject = checkedSubject(signed?.sub);
    const further = await furtherClaims(provider, tokens.access_token, subject);
    return {
      issuer: signed?.iss ?? provider.serverMetadata().issuer,
      subject,
      claims: flatClaims({ ...further, ...signed }),
      session: { idToken: tokens.id_token },
    };
  },

  async logoutUrl(settings, { idToken }, state) {
    const provider = await discover(settings);
    if (!idToken || !provider.serverMetadata().end_session_endpoint) return undefined;
    return client.buildEndSessionUrl(provider, {
      id_token_hint: idToken,
      post_logout_redirect_uri: ourAddresses(settings.organization_id).logged_out,
      state,
    }).href;
  },
};
