import { type FastifyInstance, fastify } from 'fastify';
import { sendFailure } from '../http/failures';
import { config } from '../platform/config';
import { errorCode, Refusal, StartupError } from '../platform/errors';
import { metrics } from '../platform/metrics';
import { hashToken } from '../platform/tokens';
import { measure } from './measure';

function addMetricsRoute(app: FastifyInstance): void {
  app.get('/metrics', async ({ headers }, reply) => {
    const { metricsToken } = config();
    // Hashes are compared, so that the time taken tells nothing about the token.
    const given = hashToken(headers.authorization ?? '');
    if (metricsToken && given !== hashToken(`Bearer ${metricsToken}`)) {
      throw new Refusal(401, 'Metrics need the bearer token.');
    }
    reply.type(metrics.contentType).header('cache-control', 'no-store');
    return measure();
  });
}

/** On a port of their own, or else on the site's behind a token. With neither, not at all. */
export async function serveMetrics(site: FastifyInstance): Promise<void> {
  const { metricsPort, metricsToken, listenAddress } = config();
  if (metricsPort === undefined) {
    if (metricsToken) addMetricsRoute(site);
    return;
  }

  const own = fastify({ forceCloseConnections: true });
  own.setErrorHandler(sendFailure);
  addMetricsRoute(own);
  await own.listen({ port: metricsPort, host: listenAddress }).catch((error: unknown) => {
    throw new StartupError(`METRICS_PORT ${metricsPort} can't be opened (${errorCode(error)}).`);
  });
  site.addHook('onClose', () => own.close());
}
