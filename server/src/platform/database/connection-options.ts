import type pg from 'pg';

/** Also how long a request waits for its turn when every connection is busy. */
export const CONNECT_TIMEOUT_MS = 10_000;

export function connectionOptions(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: 'brushwork',
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  };
}
