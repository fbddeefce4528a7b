import { ensureInstalled } from './install.js';

ensureInstalled();
(await import('tsx/esm/api')).register();
await import('../deploy/src/bench/main.js');
