import type { Domain } from '../domain';
import { sendPage } from './page';

export const siteDomain: Domain = {
  pages(app) {
    app.get('/*', sendPage);
  },
};
