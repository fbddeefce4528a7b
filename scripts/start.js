import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildStale } from './build/build-stale.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
const buildDir = buildStale();
// In this process, so that signals and the exit code are the server's own. For the same reason
// package.json starts this with `exec`, and falls back to a plain start on Windows.
await import(pathToFileURL(join(buildDir, 'server.js')).href);
