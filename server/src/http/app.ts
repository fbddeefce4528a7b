import { randomUUID } from 'node:crypto';
import { LIMITS } from '@brushwork/contracts/limits';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import { type FastifyInstance, fastify } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Domain } from '../domain';
import { config } from '../platform/config';
import { notFound } from '../platform/errors';
import type { SubjectGuards } from './access';
import { PAGE_COMPRESSION } from './compression';
import { sendFailure } from './failures';
import { observeRequests } from './observe';
import { registerOpenApi } from './openapi';
import { registerRoute } from './register-route';
import { limitSendingTime, MAX_SENDING_MS } from './sending-time';

/** Pages replace the policy with their own. Everything else may load and run nothing. */
const SECURITY_HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};

/** This host alone: a customer's own domain may have subdomains that are not ours. */
const HTTPS_ONLY = { 'strict-transport-security': 'max-age=31536000' };

/** Some clients name JSON as the type of every request, even a DELETE with no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser(['application/json', 'text/plain']);
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      if (body === '') done(null, undefined);
      else parseJson(request, body, done);
    },
  );
}

/** Parsing drops every field that the schema doesn't name, which makes it an allow-list. */
function serializerFor(schema: z.ZodType): (answer: unknown) => string {
  // On first use, so that the hundreds of schemas add nothing to the start.
  let compiled: z.ZodType | undefined;
  return (answer) => {
    compiled ??= z.compile(schema);
    return JSON.stringify(compiled.parse(answer));
  };
}

export async function buildApp(domains: readonly Domain[]): Promise<FastifyInstance> {
  const { trustedProxies, publicScheme } = config();
  const app = fastify({
    // `request.ip` is then the last address in X-Forwarded-For that is not a trusted proxy's.
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    genReqId: () => randomUUID(),
    return503OnClosing: false,
    bodyLimit: LIMITS.jsonBodyBytes,
    requestTimeout: MAX_SENDING_MS,
    frameworkErrors: sendFailure,
  });

  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler<z.ZodType>(({ schema }) => serializerFor(schema));
  app.setErrorHandler(sendFailure);
  app.setNotFoundHandler(() => {
    throw notFound('That address');
  });
  const headers = { ...SECURITY_HEADERS, ...(publicScheme === 'https' && HTTPS_ONLY) };
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers).header('x-request-id', request.id);
    done();
  });
  observeRequests(app);
  limitSendingTime(app);
  acceptEmptyJson(app);

  await app.register(cookie);
  await app.register(multipart);
  await app.register(compress, PAGE_COMPRESSION);
  await registerOpenApi(app);

  const guards: Partial<SubjectGuards> = Object.assign(
    {},
    ...domains.map((domain) => domain.guards),
  );
  for (const route of domains.flatMap((domain) => domain.routes ?? [])) {
    if (config().demo || !route.definition.access.demoOnly) registerRoute(app, route, guards);
  }
  for (const domain of domains) await domain.pages?.(app);
  return app;
}
