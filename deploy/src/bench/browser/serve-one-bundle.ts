import { SHELL_NAME } from '@brushwork/contracts/builds';
import { pack } from '../../publish/pack';
import { siteClient } from '../../site/client';
import type { OneBundle } from './one-bundle';
import type { Participant } from './participants';

/**
 * Gives a participant's promotion the one bundle, stored as a version of the shell. The server then
 * writes the same page for it, with the same boot data and preloads, and serves its files alike.
 */
export async function serveOneBundle(
  site: URL,
  { origin, api, credentials }: Participant,
  { folder, remotes }: OneBundle,
): Promise<void> {
  const dashboard = new URL(site);
  dashboard.hostname = 'dashboard.localhost';
  const master = siteClient(dashboard);
  await master('POST /api/authenticate', { body: { ...credentials, email: 'master@example.com' } });
  const token = await master('POST /api/deploy_tokens', {
    body: { name: SHELL_NAME, label: 'Benchmark' },
  });

  const publisher = siteClient(dashboard, token.data.secret);
  const { data } = await publisher('POST /api/remotes/{name}/versions', {
    params: { name: SHELL_NAME },
    query: { hold: 'true' },
    body: await pack(folder),
  });

  const address = `${origin}/remotes/${SHELL_NAME}/${data.version}/`;
  const builds = {
    [SHELL_NAME]: { version: data.version },
    ...Object.fromEntries(remotes.map((manifest) => [manifest.name, { address, manifest }])),
  };
  await api('PUT /api/demo/composition', { body: { builds } });
}
