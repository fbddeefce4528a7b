import { runCommand } from '../run-command';
import { buildWorkspace } from './build-workspace';

const [root = '.', outDir = 'dist'] = process.argv.slice(2);

await runCommand(() => buildWorkspace(root, outDir));
