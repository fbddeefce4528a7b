import { relative } from 'node:path';
import { buildStale } from './build/build-stale.js';
import { ROOT } from './checkout.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
const buildDir = buildStale(process.argv.slice(2));
console.log(`The build in ${relative(ROOT, buildDir)} is up to date.`);
