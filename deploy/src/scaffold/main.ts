import { join } from 'node:path';
import { run } from '../../../scripts/checkout.js';
import { CHECKOUT } from '../build/workspaces';
import { runCommand } from '../run-command';
import { scaffold } from './scaffold';

await runCommand(async () => {
  const [name, ...rest] = process.argv.slice(2);
  if (!name || rest.length > 0) throw new Error('Usage: npm run new-remote <name>');
  await scaffold(join(CHECKOUT, 'remotes'), name);
  const workspace = `remotes/${name}`;

  // Where lines break depends on the length of the name.
  run('npm', ['exec', '--', 'biome', 'format', '--write', workspace]);
  // `npm ci` refuses a lock file that lacks a workspace.
  if (!run('npm', ['install', '--include=dev', '--no-audit', '--no-fund', '--prefer-offline'])) {
    throw new Error(`${workspace} is written, but is not in the lock file. Run npm install.`);
  }
  console.log(`\n${workspace} is ready. See it at /${name} with:\n  npm run dev -w ${workspace}`);
});
