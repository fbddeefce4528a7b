import { fail, run } from './checkout.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
if (!run('npm', ['run', 'lint'])) fail('The lint failed.');
if (!run('npm', ['run', 'typecheck'])) fail('The type check failed.');
const vitest = ['vitest', 'run', '--project=!saml', ...process.argv.slice(2)];
if (!run('npm', ['exec', '--', ...vitest])) fail('Tests failed.');
