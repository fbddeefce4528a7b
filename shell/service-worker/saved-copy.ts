import {
  KEPT_FOLDER,
  OFFLINE_COPY_PATH,
  type OfflineCopy,
  userCacheName,
} from '@brushwork/contracts/offline';

const PAGE = `${KEPT_FOLDER}page`;

export function savedPage(): Promise<Response | undefined> {
  return caches.match(PAGE);
}

async function fetchCopy(): Promise<OfflineCopy | undefined> {
  const response = await fetch(`${OFFLINE_COPY_PATH}?at=${Date.now()}`);
  return response.ok ? response.json() : undefined;
}

/** Files first and old files last, so that the saved page has its files whenever this is cut off. */
async function save(userId: number): Promise<void> {
  // The shell makes the cache, and deletes it at logout. What is put in it after that is lost too.
  if (!(await caches.has(userCacheName(userId)))) return;
  const cache = await caches.open(userCacheName(userId));
  const copy = await fetchCopy();
  if (copy?.user_id !== userId) return;

  const wanted = copy.files.map(({ url, integrity }) => new Request(url, { integrity }));
  const saved = (await cache.keys()).map(({ url }) => url);
  // One at a time, which leaves the connection to the page.
  for (const file of wanted) if (!saved.includes(file.url)) await cache.add(file);

  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': copy.security_policy,
  };
  await cache.put(PAGE, new Response(copy.html, { headers }));

  for (const url of saved) {
    const isNeeded = url.includes(KEPT_FOLDER) || wanted.some((file) => file.url === url);
    if (!isNeeded) await cache.delete(url, { ignoreVary: true });
  }
}

let lastSave: Promise<void> = Promise.resolve();

/** Saves take turns. After one that fails, the earlier copy stands until the shell asks again. */
export function updateSavedCopy(userId: number): Promise<void> {
  lastSave = lastSave.then(() => save(userId)).catch(() => undefined);
  return lastSave;
}
