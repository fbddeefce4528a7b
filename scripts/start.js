import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildStale } from './build/build-stale.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
const buildDir = buildStale();
// In this process, so that signals and the exit code are the server's own.
await import(pathToFileURL(join(buildDir, 'server.js')).href);
