import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runCli } from './cli/cli';

// The bundle has its migrations and content beside it; the source has them one folder up.
const here = import.meta.dirname;
const bundleDir = existsSync(join(here, 'migrations')) ? here : dirname(here);

process.exit(await runCli(process.argv.slice(2), bundleDir));
