import type { Session } from './api/sessions';
import type { Registry } from './remote';

/** The id of the `<script type="application/json">` that holds the boot data. */
export const BOOT_ELEMENT_ID = 'boot';

/** All that the shell needs for its first screen, sent inside the HTML. */
export interface BootData {
  session: Session;
  registry: Registry;
  /** The dashboard's own addresses on a promotion's host, and the other way round. */
  other_host_prefixes: string[];
  /** Answers to the current route's `data` calls, by call. Each is used once. */
  responses: Record<string, unknown>;
  /** Only in the copy that opens offline: when it was made, by the device's clock. */
  saved_at?: number;
}
