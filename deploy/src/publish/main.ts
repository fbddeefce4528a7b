import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type BuildManifest, MANIFEST_FILE } from '@brushwork/contracts/manifest';
import { buildWorkspace } from '../build/build-workspace';
import { statusTable } from '../remotes/output';
import { runCommand } from '../run-command';
import { siteAddress, siteClient } from '../site/client';
import { pack } from './pack';

const OPTIONS = {
  site: { type: 'string' },
  token: { type: 'string' },
  promotion: { type: 'string' },
  hold: { type: 'boolean' },
  from: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

const USAGE = `Usage: npm run deploy -w <shell | remotes/name> -- [options]

  --site <address>         Default: BRUSHWORK_SITE, or the demo on this machine
  --token <token>          Default: BRUSHWORK_DEPLOY_TOKEN
  --promotion <subdomain>  Give the build to this promotion only
  --hold                   Store the build, and give it to nobody
  --from <folder>          Publish a build that was made earlier`;

async function readManifest(folder: string): Promise<BuildManifest> {
  try {
    return JSON.parse(await readFile(join(folder, MANIFEST_FILE), 'utf8'));
  } catch {
    throw new Error(`${folder} is not a build: it has no readable ${MANIFEST_FILE}.`);
  }
}

await runCommand(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  const site = siteAddress(values.site);
  const token = values.token || process.env.BRUSHWORK_DEPLOY_TOKEN;
  if (!token) throw new Error(`A deploy needs a token.\n\n${USAGE}`);

  // npm runs this in the workspace, and INIT_CWD is where the command was typed.
  const folder = values.from ? resolve(process.env.INIT_CWD ?? '.', values.from) : resolve('dist');
  if (!values.from) {
    console.log('Building…');
    await buildWorkspace('.', folder);
  }
  const { name } = await readManifest(folder);
  console.log(`Publishing ${name} to ${site.origin}…`);
  const { data } = await siteClient(site, token)('POST /api/remotes/{name}/versions', {
    params: { name },
    query: { promotion: values.promotion, hold: values.hold ? 'true' : undefined },
    body: await pack(folder),
  });
  console.log(`Published ${name} ${data.version}.\n\n${statusTable([data])}`);
});
