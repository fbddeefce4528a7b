import { join } from 'node:path';
import { type Listening, withListener } from './listener-process';

export interface ServerPlace {
  buildDir: string;
  dataDir: string;
  databaseUrl: string;
}

/** Runs the production bundle as a demo on a free port, for as long as the work takes. */
export function withServer<Result>(
  { buildDir, dataDir, databaseUrl }: ServerPlace,
  work: (server: Listening) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  // No other setting is passed on, so a real site's mail server or storage is never used.
  const env = { PORT: '0', DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...settings };
  return withListener([join(buildDir, 'server.js'), 'demo'], env, work);
}
