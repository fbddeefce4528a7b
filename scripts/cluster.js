import { buildStale } from './build/build-stale.js';
import { run } from './checkout.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
process.env.BUILD_DIR = buildStale(['server', 'migrations', 'content', 'shell']);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--root', 'server/test/cluster'];
process.exitCode = run(process.execPath, [...vitest, ...process.argv.slice(2)]) ? 0 : 1;
