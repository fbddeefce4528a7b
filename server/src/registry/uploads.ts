import { errorCodes, type FastifyInstance } from 'fastify';
import { Refusal } from '../platform/errors';
import { requireToken } from './tokens';

const ARCHIVE_TYPES = ['application/octet-stream', 'application/gzip'];

/** Checks a deploy token before any body is read, and leaves an archive for its handler to read. */
export function acceptUploads(app: FastifyInstance): void {
  app.addHook('onRequest', async (request) => {
    if (request.routeOptions.config.definition?.access.token !== 'deploy') return;
    await requireToken(request);
    if (!ARCHIVE_TYPES.includes(request.headers['content-type'] ?? '')) {
      throw new Refusal(415, `An archive must be sent as ${ARCHIVE_TYPES.join(' or ')}.`);
    }
  });

  app.addContentTypeParser(ARCHIVE_TYPES, (request, _payload, done) => {
    const isExpected = request.routeOptions.config.definition?.body === 'binary';
    done(isExpected ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });
}
