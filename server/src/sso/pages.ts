import type { FastifyInstance, FastifyRequest } from 'fastify';
import { receiveAnswer, receiveLogout } from './answers';
import { ourMetadata } from './saml';
import { settingsOfOrganization } from './settings';
import type { Settings } from './tables';

const BASE = '/sso/:id(^\\d{1,9}$)';

type Call = { Params: { id: string }; Body: string | undefined };

const settingsFor = ({ params }: FastifyRequest<Call>): Promise<Settings> =>
  settingsOfOrganization(Number(params.id));

/** As it was sent, since a signature may cover its exact spelling. */
const queryOf = ({ url }: FastifyRequest): string => url.replace(/^[^?]*\??/, '');

/** The addresses that providers know. Their forms are the protocols', so they are outside the API. */
export async function providerPages(app: FastifyInstance): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, body),
  );
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });

  app.get<Call>(`${BASE}/saml/metadata`, async (request, reply) => {
    const { organization_id } = await settingsFor(request);
    return reply.type('application/xml; charset=utf-8').send(ourMetadata(organization_id));
  });

  app.get<Call>(`${BASE}/oidc/callback`, { exposeHeadRoute: false }, async (request, reply) => {
    const answer = new URLSearchParams(queryOf(request));
    const settings = await settingsFor(request);
    return reply.redirect(await receiveAnswer(settings, 'oidc', answer.get('state'), answer), 303);
  });

  app.post<Call>(`${BASE}/saml/acs`, async (request, reply) => {
    const answer = new URLSearchParams(request.body);
    const settings = await settingsFor(request);
    const next = await receiveAnswer(settings, 'saml', answer.get('RelayState'), answer);
    // A redirect would count as part of the provider's form, whose `form-action` may not allow it.
    return reply
      .header('refresh', `0; url=${next}`)
      .type('text/html; charset=utf-8')
      .send(
        `<!doctype html><html lang="en"><title>Logging in…</title><a href="${next}">Continue</a>`,
      );
  });

  app.get<Call>(`${BASE}/logged-out`, { exposeHeadRoute: false }, async (request, reply) =>
    reply.redirect(await receiveLogout(await settingsFor(request), queryOf(request)), 303),
  );
}
