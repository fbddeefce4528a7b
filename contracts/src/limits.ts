/** Limits that the server enforces and the browser explains. docs/limits.md lists them. */
export const LIMITS = {
  jsonBodyBytes: 256 * 1024,
  /** What `page_size=0` returns at most. */
  listRows: 1000,
  emailLength: 254,
  passwordLength: 128,
  noteLength: 5000,
  workTitleLength: 80,
  workDescriptionLength: 1000,
  imageBytes: 4_250_000,
  imagePixels: 50_000_000,
  imageMinSide: 150,
  imageMaxStoredSide: 1920,
} as const;

export const GALLERY_PAGE_SIZE = 30;

/** Where `is_timeout_enabled` is on, a session ends after the quiet spell and the countdown. */
export const IDLE_TIMEOUT = { quietSeconds: 20 * 60, countdownSeconds: 300 } as const;
