import type { Domain } from '../domain';
import { registerProbes } from './probes';
import { serveMetrics } from './serve-metrics';

export const operationsDomain: Domain = {
  async pages(app) {
    registerProbes(app);
    await serveMetrics(app);
  },
};
