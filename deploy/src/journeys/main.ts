import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Composition } from '@brushwork/contracts/api/remotes';
import { CHECKOUT } from '../build/workspaces';
import { runCommand } from '../run-command';
import { siteAddress } from '../site/client';
import { readComposition } from './composition';
import { startTemporarySite } from './temporary-site';

const USAGE = `npm run test:e2e -- [options]

  --site <address>           a running site in demo mode; default: a new one, built from here
  --remote <name>=<choice>   a stored version, or the address of a build's folder; may be repeated
  --spec <name>              only this file of cypress/e2e; may be repeated
  --smoke                    only the read-only checks, which are safe on any promotion's site
  --open                     the Cypress window, in place of a headless run`;

const PROJECT = join(CHECKOUT, 'cypress');

interface Run {
  site: URL;
  composition: Composition;
  specs: string[];
  open: boolean;
}

async function runCypress({ site, composition, specs, open }: Run): Promise<void> {
  const mode = open ? ['open', '--e2e'] : ['run', '--quiet', '--spec', specs.join(',')];
  const cypress = spawn(process.execPath, ['node_modules/cypress/bin/cypress', ...mode], {
    cwd: PROJECT,
    stdio: 'inherit',
    env: {
      // Nobody watches a headless run, so drawing its command log is wasted work.
      CYPRESS_NO_COMMAND_LOG: open ? '0' : '1',
      ...process.env,
      CYPRESS_CRASH_REPORTS: '0',
      BRUSHWORK_SITE: site.origin,
      BRUSHWORK_COMPOSITION: JSON.stringify(composition),
    },
  });
  const [code] = await once(cypress, 'close');
  if (code !== 0) throw new Error('The journeys did not pass.');
}

function specPaths(names: string[], smokeOnly: boolean): string[] {
  if (smokeOnly) return ['smoke/*.cy.ts'];
  if (names.length === 0) return ['smoke/*.cy.ts', 'e2e/*.cy.ts'];
  return names.map((name) => `e2e/${name.replace(/^.*\/|\.cy\.ts$/g, '')}.cy.ts`);
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      site: { type: 'string' },
      remote: { type: 'string', multiple: true, default: [] },
      spec: { type: 'string', multiple: true, default: [] },
      smoke: { type: 'boolean', default: false },
      open: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  if (values.help) return console.log(USAGE);

  const run = {
    composition: await readComposition(values.remote),
    specs: specPaths(values.spec, values.smoke),
    open: values.open,
  };
  if (values.site) return runCypress({ ...run, site: siteAddress(values.site) });

  const site = await startTemporarySite();
  await runCypress({ ...run, site: site.address }).finally(site.stop);
});
