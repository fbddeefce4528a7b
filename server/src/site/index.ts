import {
  OFFLINE_COPY_PATH,
  SERVICE_WORKER_FILE,
  WEB_MANIFEST_PATH,
} from '@brushwork/contracts/offline';
import type { Domain } from '../domain';
import { sendOfflineCopy, sendServiceWorker } from './offline';
import { sendPage } from './page';
import { sendWebManifest } from './web-manifest';

export const siteDomain: Domain = {
  pages(app) {
    app.get(WEB_MANIFEST_PATH, sendWebManifest);
    app.get(`/${SERVICE_WORKER_FILE}`, sendServiceWorker);
    app.get(OFFLINE_COPY_PATH, sendOfflineCopy);
    app.get('/*', sendPage);
  },
};
