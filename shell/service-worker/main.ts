/**
 * A page comes from the network whenever it can, and the page names the builds, so a saved build
 * never stands in for a live one. API calls pass by untouched.
 */
import { OFFLINE_LIMITS } from '@brushwork/contracts/offline';
import { offlineNotice } from './offline-notice';
import { savedPage, updateSavedCopy } from './saved-copy';

declare const self: ServiceWorkerGlobalScope;

/** Downloads, and the steps of single sign-on, must not be answered with the site's page. */
const NOT_THE_PAGE = /^\/(api|sso|remotes)\/|\.\w+$/;
const BUILD_FILE = /\/remotes\/[^/]+\/[^/]+\//;
/** The shell retries a remote's file under `~2/`, and so on. */
const RETRY_ALIAS = /\/~\d+\//;

async function answerNavigation({ request, preloadResponse }: FetchEvent): Promise<Response> {
  const live = preloadResponse.then((early: Response | undefined) => early ?? fetch(request));
  // A signal too weak to carry anything looks like a slow server.
  const savedIfSlow = new Promise((resolve) => setTimeout(resolve, OFFLINE_LIMITS.patienceMs))
    .then(savedPage)
    .then((saved) => saved ?? live);
  return Promise.race([live, savedIfSlow]).catch(
    async () => (await savedPage()) ?? offlineNotice(),
  );
}

async function answerFile(request: Request): Promise<Response> {
  // An address holds its build's version, so a saved file is the very one that was asked for.
  return (
    (await caches.match(request.url.replace(RETRY_ALIAS, '/'), { ignoreVary: true })) ??
    fetch(request)
  );
}

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('activate', (event) => {
  // With preload, a page's request does not wait for this worker to start.
  event.waitUntil(
    Promise.all([self.clients.claim(), self.registration.navigationPreload.enable()]),
  );
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const { pathname } = new URL(request.url);
  if (request.mode !== 'navigate') {
    if (BUILD_FILE.test(pathname)) event.respondWith(answerFile(request));
  } else if (NOT_THE_PAGE.test(pathname)) {
    // Left alone, it would be sent a second time beside the preload, and a one-use link would fail.
    event.respondWith(event.preloadResponse.then((early) => early ?? fetch(request)));
  } else {
    event.respondWith(answerNavigation(event));
  }
});

self.addEventListener('message', (event) => event.waitUntil(updateSavedCopy(Number(event.data))));
