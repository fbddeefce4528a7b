// npm runs this before it packs the checkout, which installing from a git URL does too. It also
// runs it after installing the checkout's own packages, when no build is wanted yet.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { ROOT } from './checkout.js';

const { npm_command: command = '', npm_config_local_prefix: project = ROOT } = process.env;
const isPacking =
  ['pack', 'publish'].includes(command) || realpathSync(project) !== realpathSync(ROOT);

if (isPacking) {
  const { status } = spawnSync(process.execPath, ['scripts/build.js'], {
    cwd: ROOT,
    env: { ...process.env, BUILD_DIR: 'dist' },
    // Scripts read the tarball's name from the output of `npm pack`.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
