import type { Domain } from '../domain';
import { routes } from './routes';
import { serveBuilds } from './serve-builds';
import { publishShippedBuilds } from './shipped';
import { acceptUploads } from './uploads';

export const registryDomain: Domain = {
  routes,
  start: publishShippedBuilds,
  pages(app) {
    acceptUploads(app);
    serveBuilds(app);
  },
};
