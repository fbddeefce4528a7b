import type { DemoRoutes, FixtureInput } from '@brushwork/contracts/api/demo';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import { type SiteClient, siteClient } from '../site/client';
import type { ServerPlace } from './server-process';

/** A server that has just started, and that no other benchmark has warmed or swollen. */
export interface BenchSite extends ServerPlace {
  address: URL;
  pid: number;
  /** For set-up that would be slow through the API. */
  sql: <Row extends object>(statement: string, values?: unknown[]) => Promise<Row[]>;
}

/** A new promotion, and a client on which its Coordinator is signed in. */
export async function newProgram<Routes>(
  site: BenchSite,
  fixture: Omit<FixtureInput, 'users'> = {},
): Promise<{ promotion: Promotion; api: SiteClient<SessionRoutes & Routes> }> {
  const { data } = await siteClient<DemoRoutes>(site.address)('POST /api/demo/fixtures', {
    body: { ...fixture, users: [{ name: 'lead', role: 'Coordinator' }] },
  });
  const api = siteClient<SessionRoutes & Routes>(new URL(data.origin));
  const credentials = { email: 'lead@example.com', password: data.password };
  await (api as SiteClient<SessionRoutes>)('POST /api/authenticate', { body: credentials });
  return { promotion: data.promotion, api };
}
