import { ensureInstalled } from './install.js';
import { ensureCypress } from './install-cypress.js';

ensureInstalled();
ensureCypress();
await import('tsx/esm');
await import('../deploy/src/journeys/main.js');
