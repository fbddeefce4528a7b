import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeDemo } from './demo/describe';
import { seedDemo } from './demo/seed';
import { readConfig } from './platform/config';
import { StartupError } from './platform/errors';
import { startServer } from './start-server';

const STOP_TIMEOUT_MS = 15_000;

// The bundle has its migrations and content beside it; the source has them one folder up.
const here = dirname(fileURLToPath(import.meta.url));
const bundleDir = existsSync(join(here, 'migrations')) ? here : dirname(here);

try {
  const server = await startServer(readConfig(process.env, bundleDir), {
    report: (message) => console.log(`${message}…`),
    seed: seedDemo,
  });
  console.log(describeDemo());

  // The listeners stay, because npm and the terminal may each send the signal.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  setTimeout(() => process.exit(1), STOP_TIMEOUT_MS);
  await server.stop();
  process.exit(0);
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
