import { ensureInstalled } from './install.js';
import { ensureCypress } from './install-cypress.js';

ensureInstalled();
ensureCypress();
(await import('tsx/esm/api')).register();
await import('../deploy/src/journeys/main.js');
