/** What the server, the shell and its service worker agree on, so that the site opens offline. */

/** In the shell's build. The server sends the live shell's copy from the root of each host. */
export const SERVICE_WORKER_FILE = 'service-worker.js';
export const WEB_MANIFEST_PATH = '/app.webmanifest';
/** Answers with an `OfflineCopy`. Its `at` is the device's time, which comes back as `saved_at`. */
export const OFFLINE_COPY_PATH = '/offline-copy.json';

/** The sides of the home screen's icons, in pixels. The shell's build draws each. */
export const APP_ICON_SIZES = [192, 512] as const;
export const appIconFile = (size: number): string => `app-icon-${size}.png`;

export interface OfflineCopy {
  user_id: number;
  /** The page to show when the server can't be reached. */
  html: string;
  security_policy: string;
  /** The live builds' files that the page may need. */
  files: { url: string; integrity: string }[];
}

/** All that a browser keeps for one user, except their waiting writes, is in this one cache. */
export const USER_CACHE_PREFIX = 'brushwork-user-';
export const userCacheName = (userId: number): string => USER_CACHE_PREFIX + userId;
/** In that cache, the folder of what is not a build's file. */
export const KEPT_FOLDER = '/kept/';

export const OFFLINE_LIMITS = {
  /** For one user on one device. Two logs a day for a year come to less. */
  waitingWrites: 1000,
  /** How long a write or a page waits for the server, before it counts as out of reach. */
  patienceMs: 8000,
} as const;
