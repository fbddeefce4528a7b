import { ensureInstalled } from './install.js';

ensureInstalled();
await import('tsx/esm');
await import('../deploy/src/dev/main.js');
