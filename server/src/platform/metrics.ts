import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export const metrics = new Registry();

export const requestSeconds = new Histogram({
  name: 'brushwork_http_request_duration_seconds',
  help: 'Time to answer a request, by the pattern of its route.',
  labelNames: ['method', 'route', 'status'],
  buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
  registers: [metrics],
});

export const openSockets = new Gauge({
  name: 'brushwork_sockets',
  help: 'Websockets that are open on this node.',
  registers: [metrics],
});

export const jobRuns = new Counter({
  name: 'brushwork_job_runs_total',
  help: 'Jobs that this node has run.',
  labelNames: ['queue', 'outcome'],
  registers: [metrics],
});
