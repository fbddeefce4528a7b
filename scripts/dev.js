import { ensureInstalled } from './install.js';

ensureInstalled();
const { tsImport } = await import('tsx/esm/api');
await tsImport('../deploy/src/dev/main.ts', import.meta.url);
