import { fail, run } from './checkout.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
const vitest = ['exec', '--', 'vitest', 'run', '--config', 'deploy/offline-test/vitest.config.ts'];
if (!run('npm', [...vitest, ...process.argv.slice(2)])) fail('The offline test failed.');
