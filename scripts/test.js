import { fail, run } from './checkout.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
if (!run('npm', ['run', 'lint'])) fail('The lint failed.');
if (!run('npm', ['run', 'typecheck'])) fail('The type check failed.');
if (!run('npm', ['exec', '--', 'vitest', 'run', ...process.argv.slice(2)])) fail('Tests failed.');
