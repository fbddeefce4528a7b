import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';
import { providerVisitor } from './provider-visitor';

export const CLIENT_SECRET = 'a-secret-for-tests';

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** An ID token with some claims changed, and signed again. Without a key it is left unsigned. */
export function reissue(token: string, changes: object, key = privateKey) {
  const [header, claims] = token
    .split('.', 2)
    .map((part) => JSON.parse(Buffer.from(part, 'base64url').toString()));
  const body = `${encode(key ? header : { alg: 'none' })}.${encode({ ...claims, ...changes })}`;
  return `${body}.${key ? sign('sha256', Buffer.from(body), key).toString('base64url') : ''}`;
}

/** A real provider on loopback. Anybody may log in, and has the claims that `people` gives them. */
export async function startOidcProvider(addresses, people: Record<string, object>, port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: 'brushwork',
        client_secret: CLIENT_SECRET,
        redirect_uris: [addresses.oidc_callback],
        post_logout_redirect_uris: [addresses.logged_out],
      },
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['for-tests'] },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    claims: {
      email: ['email', 'email_verified'],
      profile: ['given_name', 'family_name', 'department', 'office'],
    },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });

  const running = {
    settings: {
      method: 'oidc',
      oidc_issuer: issuer,
      oidc_client_id: 'brushwork',
      oidc_client_secret: CLIENT_SECRET,
    },
    /** Stands between the provider and the ID tokens that it sends. */
    alterToken: (token: string) => token,
    /** Logs in and consents, and returns the address that the browser is sent back to. */
    async logIn(address: string, login: string) {
      const visit = providerVisitor(issuer);
      const consent = await visit((await visit(address)).url, { prompt: 'login', login });
      return (await visit(consent.url, { prompt: 'consent' })).url;
    },
    async cancel(address: string) {
      const visit = providerVisitor(issuer);
      return (await visit(`${(await visit(address)).url}/abort`)).url;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  provider.use(async (context, next) => {
    await next();
    if (context.body?.id_token) context.body.id_token = running.alterToken(context.body.id_token);
  });
  server.on('request', provider.callback());
  return running;
}
