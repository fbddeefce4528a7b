import { errorCodes, type FastifyInstance } from 'fastify';

/** A provider's one-click POST is a form that says nothing new. No other call accepts one. */
export function acceptOneClickForms(app: FastifyInstance): void {
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (request, _body, done) => {
      const isOneClick = request.routeOptions.config.definition?.access.token === 'unsubscribe';
      done(isOneClick ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
    },
  );
}

/** An address ends like a file's name, so the page itself would not be served at this path. */
export function forwardAddressPaths(app: FastifyInstance): void {
  app.get<{ Params: { '*': string } }>('/unsubscribe/*', (request, reply) =>
    reply.redirect(`/unsubscribe?${new URLSearchParams({ email: request.params['*'] })}`),
  );
}
